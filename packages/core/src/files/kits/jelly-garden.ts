import type { LevelFormat } from '../format.js';
import { lineFormat } from './line-kit.js';
import { collectMode, ingredientMode, jellyMode, scoreMode } from './line-modes.js';

export const jellyGarden: LevelFormat = lineFormat({
  name: 'jelly-garden',
  lines: ['MODE', 'SIZE', 'LIMIT', 'COLOR LIMIT', 'STARS', 'COLLECT COUNT', 'COLLECT ITEMS'],
  modes: [scoreMode(), collectMode(1, 2), ingredientMode([1, 2]), jellyMode],
  floors: { 1: 0, 2: 1, 5: 2 },
  obstacles: { 3: 'lock', 4: 'X', 6: 'S', 7: 'M' },
});
