import { type int, word } from '../../engine/lanes.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { hasObstacle } from '../../engine/words.js';
import { markLosingEdges } from '../edges/stage.js';
import { damageGroups, sweepCovers } from '../groups/stage.js';
import { markLosing } from './reach.js';
import { Row } from './record.js';
import { wear } from './wear.js';

/** Whatever can lie over a row comes after it, so what it shields is passed over before it goes. */
export function damageBlockers(touching: int, blast: int): void {
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.HitBy) === 0 || !markLosing(row, touching, blast)) continue;
    if (word(row + Row.Groups) !== word(row + Row.GroupsEnd)) damageGroups(row, blast);
    wear(row, 1);
  }
  if (!hasObstacle(Obstacle.Edges | Obstacle.CoveredGroups)) return;
  for (let row = word(Setting.RowsEnd); row < word(Setting.EdgesEnd); row += Row.Size) {
    if (markLosingEdges(row, touching, blast)) wear(row, 1);
  }
  sweepCovers();
}
