import { deliverIngredients } from '../../mechanics/ingredients/stage.js';
import { passPortals } from '../../mechanics/portals/stage.js';
import { refillColumns, refillExtraSources } from '../../mechanics/refill/stage.js';
import { slideOne } from '../../mechanics/slides/stage.js';
import { beginSpawning, runSpawners } from '../../mechanics/spawners/stage.js';
import { Event } from '../events.js';
import { report } from '../host.js';
import { type int, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Flag } from '../state.js';
import { Feature, Feed, Supply } from '../tables.js';
import { addToFootprint, hasFlag, uses } from '../words.js';
import { fall } from './fall.js';

/** Moves pieces along their chutes and refills them. Only the sources of these columns have news. */
function flow(columns: int): void {
  const hasChance = !hasFlag(Flag.NoChance);
  const feeds = word(word(Turn.Supply) + Supply.Feeds) & (hasChance ? -1 : ~Feed.Random);
  let pending = columns;
  do {
    fall(feeds & ~Feed.OneByOne);
    if (feeds === Feed.OneByOne) refillColumns(pending);
    if (uses(Feature.ExtraSources) && hasChance) refillExtraSources();
    pending = uses(Feature.Portals) ? passPortals() : 0;
    addToFootprint(pending);
  } while (pending !== 0);
}

export function settle(): void {
  if (uses(Feature.Spawners)) beginSpawning();
  let pending: int = -1;
  do {
    flow(pending);
    if (uses(Feature.Spawners)) runSpawners();
    report(Event.Landed, word(Turn.Footprint));
    pending = uses(Feature.Slides) ? slideOne() : 0;
    if (uses(Feature.Ingredients) && pending === 0) pending = deliverIngredients();
    addToFootprint(pending);
  } while (pending !== 0);
}
