import { bitAt, columnOf, mark, rowOf } from '../../engine/cells.js';
import {
  and,
  any,
  COLUMNS,
  column,
  highestBit,
  type int,
  lowestBit,
  min,
  or,
  ROWS,
  read,
  setColumn,
  span,
  splat,
  word,
  write,
} from '../../engine/lanes.js';
import { empty, exclude, loose, rowsWith } from '../../engine/planes.js';
import { carryPieces } from '../../engine/play/carry.js';
import { fedBy, rowsAbove, rowsFrom } from '../../engine/play/links.js';
import { Turn } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { addTo, uses } from '../../engine/words.js';
import { Portal } from './record.js';

/** How many pieces lie on one another at a portal's start, up to the empty cells in a line from its end. @inline */
function countPassing(start: int, end: int): int {
  const stack = (rowsAbove(start) | (1 << rowOf(start))) & column(Plane.Movable, columnOf(start));
  const waiting = rowOf(start) - highestBit(~stack & ((2 << rowOf(start)) - 1));
  const room = lowestBit(~((rowsFrom(end) & column(Plane.Spare, columnOf(end))) >> rowOf(end)));
  // A plugin's source would notice that it is asked in another order.
  return min(min(waiting, room), uses(Feature.PluginSource) ? 1 : ROWS);
}

/** Sends pieces through each portal that has room at its end, and returns the columns changed. */
export function passPortals(): int {
  let emptyEnds = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(Plane.Movable, x, loose(x));
    write(Plane.Spare, x, empty(x));
    emptyEnds = or(emptyEnds, and(empty(x), read(Plane.PortalEnds, x)));
  }
  if (!any(emptyEnds)) return 0;
  let columns: int = 0;
  for (let portal = word(Setting.Portals); portal < word(Setting.PortalsEnd); portal += Portal.Size) {
    const start = word(portal + Portal.Start);
    const end = word(portal + Portal.End);
    if ((bitAt(Plane.Movable, start) & bitAt(Plane.Spare, end)) === 0) continue;
    const height = countPassing(start, end);
    carryPieces(start + 1 - height, end, height);
    addTo(Turn.Effort, 4 * height);
    // A stretch of one cell is also the next portal's start.
    mark(Plane.Movable, end);
    columns |= (1 << columnOf(start)) | (1 << columnOf(end));
  }
  return columns;
}

/** Takes from a plane the cells that a source fills by way of portals, and returns the rows left. Portals are listed downstream. */
export function excludeFedByPortals(plane: int): int {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Spare, x, fedBy(Plane.AllSources, x, read(Plane.OpenLinks, x)));
  for (let portal = word(Setting.Portals); portal < word(Setting.PortalsEnd); portal += Portal.Size) {
    const end = word(portal + Portal.End);
    const isFed = bitAt(Plane.Spare, word(portal + Portal.Start)) & ~bitAt(Plane.Fixed, end);
    setColumn(Plane.Spare, columnOf(end), column(Plane.Spare, columnOf(end)) | (rowsFrom(end) * isFed));
  }
  for (let x: int = 0; x < span(); x += COLUMNS) exclude(plane, x, read(Plane.Spare, x));
  return rowsWith(plane);
}
