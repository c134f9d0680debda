// Taking layers, however they were lost.

import { Event } from '../../engine/events.js';
import { credit } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import {
  and,
  any,
  COLUMNS,
  columnsOf,
  count,
  type int,
  type Lanes,
  read,
  setWord,
  span,
  without,
  word,
} from '../../engine/lanes.js';
import { aboveZero, countDown, exclude } from '../../engine/planes.js';
import { Aim } from '../../engine/records/goal.js';
import { Tally, Turn } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { addTo, addToFootprint, allColumns, hasObstacle } from '../../engine/words.js';
import { queueCells } from '../actions/queue.js';
import { uncover } from './covers.js';
import { Place, Row } from './record.js';

/** Counts what a row has lost, for goals and for patience. */
export function creditLoss(row: int, layers: int, things: int): void {
  setWord(Turn.DamagedRows, word(Turn.DamagedRows) | (1 << word(row + Row.Number)));
  addTo(Tally.Layers + word(row + Row.Number), layers);
  credit(Aim.Break, word(row + Row.Subject), layers);
  if (hasObstacle(Obstacle.Destroying)) credit(Aim.Destroy, word(row + Row.Subject), things);
}

/** Takes a row's things that have no layer left off the board. A cover or a coat needs `uncover` next. */
export function removeBroken(row: int, x: int, cells: Lanes): void {
  const place = word(row + Row.Place);
  exclude(word(row + Row.Plane), x, cells);
  if (place !== Place.Coat && place !== Place.Cover) exclude(word(row + Row.PlacePlane), x, cells);
}

export function isCovering(row: int): boolean {
  return row >= word(Setting.Coverings) && row < word(Setting.RowsEnd);
}

/** Takes up to this many layers from each of a row's things in the Losing plane. None may be in a group. */
export function wear(row: int, times: int): void {
  const layers = word(row + Row.Layers);
  const layerPlanes = word(row + Row.LayerPlanes);
  let taken: int = 0;
  let broken: int = 0;
  let columns: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const losing = read(Plane.Losing, x);
    let standing = losing;
    if (word(row + Row.IsEndless) !== 0) taken += times * count(losing);
    else {
      let left = times;
      do {
        taken += count(standing);
        standing = and(standing, aboveZero(layers, layerPlanes, x));
        countDown(layers, layerPlanes, x, standing);
      } while (--left > 0 && any(standing));
    }
    removeBroken(row, x, without(losing, standing));
    broken += count(without(losing, standing));
    columns |= columnsOf(losing) << x;
  }
  if (columns === 0) return;
  // A slide can pass the end of an edge.
  addToFootprint(row < word(Setting.RowsEnd) ? columns : (columns | (columns << 1) | (columns >> 1)) & allColumns());
  if (broken > 0 && isCovering(row)) uncover();
  creditLoss(row, taken, broken);
  if (word(row + Row.Actor) >= 0) queueCells(word(row + Row.Actor), Plane.Losing, word(row + Row.Plane));
  report(Event.Hit, Plane.Losing, word(row + Row.Number), word(row + Row.Place));
}
