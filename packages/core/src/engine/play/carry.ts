// Moving a few pieces within one or two columns, which costs far less than a fall of the whole board.

import { columnOf, rowOf } from '../cells.js';
import { drawForColumn } from '../chance.js';
import { column, type int, setColumn, word } from '../lanes.js';
import { Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { uses } from '../words.js';
import { rowsAbove } from './links.js';

/** Whether any of these rows may hold more than a plain gem. */
function holdsOdd(x: int, rows: int): boolean {
  return ((column(Plane.Special, x) | column(Plane.Inert, x) | column(word(Setting.Countdowns), x)) & rows) !== 0;
}

/** @inline */
function carryBits(plane: int, from: int, to: int, rows: int): void {
  const bits = column(plane, columnOf(from)) & rows;
  setColumn(plane, columnOf(from), column(plane, columnOf(from)) ^ bits);
  setColumn(plane, columnOf(to), column(plane, columnOf(to)) | ((bits >> rowOf(from)) << rowOf(to)));
}

/** Moves a stack of loose pieces into as many empty cells. Both are named by their top. */
export function carryPieces(from: int, to: int, height: int): void {
  const rows = ((1 << height) - 1) << rowOf(from);
  if (holdsOdd(columnOf(from), rows)) {
    for (let plane = word(Setting.LooseStart); plane < word(Setting.LooseEnd); plane++)
      carryBits(plane, from, to, rows);
  }
  carryBits(Plane.Color0, from, to, rows);
  carryBits(Plane.Color1, from, to, rows);
  carryBits(Plane.Color2, from, to, rows);
  carryBits(Plane.Colored, from, to, rows);
  if (uses(Feature.Spawners)) carryBits(Plane.Fresh, from, to, rows);
}

/** As `lowered` does for a whole fall. @inline */
function lowerBits(plane: int, x: int, rows: int, shafts: int, entering: int): void {
  const bits = column(plane, x);
  setColumn(plane, x, ((bits + (bits & rows) + shafts) & ~shafts) | entering);
}

/** Closes the one gap of a column that was at rest. If it `draws`, the highest source gives a random gem. */
export function closeGap(cell: int, draws: boolean): void {
  const x = columnOf(cell);
  const rows = rowsAbove(cell);
  const shafts = column(Plane.Shafts, x);
  const entering = draws ? column(Plane.Sources, x) & (rows | (1 << rowOf(cell))) : 0;
  const color = entering === 0 ? 0 : drawForColumn(x);
  if (holdsOdd(x, rows)) {
    for (let plane = word(Setting.LooseStart); plane < word(Setting.LooseEnd); plane++)
      lowerBits(plane, x, rows, shafts, 0);
  }
  lowerBits(Plane.Color0, x, rows, shafts, entering * (color & 1));
  lowerBits(Plane.Color1, x, rows, shafts, entering * ((color >> 1) & 1));
  lowerBits(Plane.Color2, x, rows, shafts, entering * (color >> 2));
  lowerBits(Plane.Colored, x, rows, shafts, entering);
  if (uses(Feature.Spawners)) lowerBits(Plane.Fresh, x, rows, shafts, entering);
}
