import { startPage } from '../app/page.js';
import { followPack } from './pack/pack.js';
import { takeSetup } from './setup.js';
import { Studio } from './studio.js';

followPack();
// The page itself tells of a studio that does not answer.
takeSetup()
  .catch(() => {})
  .then(() => startPage(<Studio />));
