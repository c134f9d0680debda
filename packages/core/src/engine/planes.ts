// Sets of cells, as lanes from column `x` on or as whole planes.
import { cellAt, unmark } from './cells.js';
import {
  add,
  and,
  any,
  COLUMNS,
  columnsOf,
  count,
  fromAbove,
  fromBelow,
  highestBit,
  type int,
  type Lanes,
  lowestBit,
  or,
  read,
  readLeft,
  readRight,
  rowsOf,
  span,
  splat,
  whereBit,
  without,
  word,
  write,
  xor,
} from './lanes.js';
import { Plane } from './state.js';
import { Setting } from './tables.js';

export function pieces(x: int): Lanes {
  return or(read(Plane.Colored, x), or(read(Plane.Special, x), read(Plane.Inert, x)));
}

export function loose(x: int): Lanes {
  return without(pieces(x), read(Plane.Fixed, x));
}

export function empty(x: int): Lanes {
  return without(read(Plane.Cells, x), or(pieces(x), read(Plane.Fixed, x)));
}

/** Where no gem or special can be cleared, fired or combined. */
export function held(x: int): Lanes {
  return or(read(Plane.Fixed, x), read(Plane.Inert, x));
}

/** Those with no cover and no coat. */
export function looseSpecials(x: int): Lanes {
  return without(read(Plane.Special, x), held(x));
}

/** Gems with nothing over them that are neither special nor countdown. */
export function plainGems(x: int): Lanes {
  const others = or(held(x), or(read(Plane.Special, x), read(word(Setting.Countdowns), x)));
  return without(read(Plane.Colored, x), others);
}

/** The pieces that a hit removes. */
export function clearable(x: int): Lanes {
  const cells = without(or(read(Plane.Colored, x), read(Plane.Special, x)), held(x));
  return or(cells, read(word(Setting.LitBombs), x));
}

/** Cells with a neighbour on that side, and no wall or edge between. */
export function openRight(x: int): Lanes {
  return without(read(Plane.OpenRight, x), read(word(Setting.EdgesRight), x));
}

export function openBelow(x: int): Lanes {
  return without(read(Plane.OpenBelow, x), read(word(Setting.EdgesBelow), x));
}

/** The cells whose bit in a plane is not that bit of `value`. */
function differsFrom(plane: int, x: int, value: int, bit: int): Lanes {
  return xor(read(plane, x), whereBit(splat(value), bit));
}

/** The cells whose colour bits are not those of `color`, whether or not they have a colour. */
export function unlikeColor(x: int, color: int): Lanes {
  const low = or(differsFrom(Plane.Color0, x, color, 0), differsFrom(Plane.Color1, x, color, 1));
  return or(low, differsFrom(Plane.Color2, x, color, 2));
}

export function ofColor(x: int, color: int): Lanes {
  return without(read(Plane.Colored, x), unlikeColor(x, color));
}

export function ofKind(x: int, kind: int): Lanes {
  let cells = read(Plane.Special, x);
  for (let bit: int = 0; bit < word(Setting.KindPlanes); bit++)
    cells = without(cells, differsFrom(Plane.Kind0 + bit, x, kind >> bit, 0));
  return cells;
}

/** The specials of a set of Kinds. @noinline */
export function ofKinds(x: int, kinds: int): Lanes {
  let cells = splat(0);
  for (let rest = kinds; rest !== 0; rest &= rest - 1) cells = or(cells, ofKind(x, lowestBit(rest)));
  return cells;
}

/** The specials that a tap or the finale can fire. */
export function activeSpecials(x: int): Lanes {
  const passive = word(Setting.PassiveKinds);
  return passive === 0 ? looseSpecials(x) : without(looseSpecials(x), ofKinds(x, passive));
}

/** The places above, below and next to a plane's cells. Some may be off the board. */
export function around(plane: int, x: int): Lanes {
  const here = read(plane, x);
  return or(or(fromAbove(here, 1), fromBelow(here, 1)), or(readLeft(plane, x), readRight(plane, x)));
}

/** The cells below the highest of these in each column. */
export function under(cells: Lanes): Lanes {
  return without(splat(-1), or(cells, add(cells, splat(-1))));
}

/** The cells whose binary number across these planes is above zero. */
export function aboveZero(first: int, planes: int, x: int): Lanes {
  let cells = splat(0);
  for (let plane = first; plane < first + planes; plane++) cells = or(cells, read(plane, x));
  return cells;
}

/** The sum of those numbers over some cells. */
export function sumOver(first: int, planes: int, x: int, cells: Lanes): int {
  let sum: int = 0;
  for (let bit: int = 0; bit < planes; bit++) sum += count(and(read(first + bit, x), cells)) << bit;
  return sum;
}

/** Subtracts one from the numbers of some cells, all at once, borrowing from plane to plane. */
export function countDown(first: int, planes: int, x: int, cells: Lanes): void {
  let borrow = cells;
  for (let plane = first; plane < first + planes; plane++) {
    const bits = xor(read(plane, x), borrow);
    write(plane, x, bits);
    borrow = and(borrow, bits);
  }
}

export function include(plane: int, x: int, cells: Lanes): void {
  write(plane, x, or(read(plane, x), cells));
}

export function exclude(plane: int, x: int, cells: Lanes): void {
  write(plane, x, without(read(plane, x), cells));
}

export function clearPlane(plane: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) write(plane, x, splat(0));
}

export function copyPlane(to: int, from: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) write(to, x, read(from, x));
}

export function includePlane(to: int, from: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) include(to, x, read(from, x));
}

export function hasCells(plane: int): boolean {
  let cells = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) cells = or(cells, read(plane, x));
  return any(cells);
}

export function countCells(plane: int): int {
  let cells: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) cells += count(read(plane, x));
  return cells;
}

export function countColor(color: int): int {
  let cells: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) cells += count(ofColor(x, color));
  return cells;
}

/** One bit for each column in which a plane has a cell on one of these rows. */
export function columnsWith(plane: int, rows: int): int {
  let columns: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) columns |= columnsOf(and(read(plane, x), splat(rows))) << x;
  return columns;
}

export function rowsWith(plane: int): int {
  let cells = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) cells = or(cells, read(plane, x));
  return rowsOf(cells);
}

/** The leftmost cell of a plane's highest or lowest row; -1 if it has none. */
export function leftmostCell(plane: int, ofLowestRow: boolean): int {
  const rows = rowsWith(plane);
  if (rows === 0) return -1;
  const y = ofLowestRow ? highestBit(rows) : lowestBit(rows);
  return cellAt(lowestBit(columnsWith(plane, 1 << y)), y);
}

/** Removes a plane's first cell in reading order, and returns it; -1 if it has none. @noinline */
export function takeFirstCell(plane: int): int {
  const cell = leftmostCell(plane, false);
  if (cell >= 0) unmark(plane, cell);
  return cell;
}
