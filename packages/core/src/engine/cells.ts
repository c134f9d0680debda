// Reading and writing single cells. Hot loops work on whole planes instead.
import { column, type int, max, min, pairBits, setColumn, swapBits, word } from './lanes.js';
import { Cell, Code, Plane } from './state.js';
import { Setting } from './tables.js';

export function columnOf(cell: int): int {
  return cell >> Cell.ColumnShift;
}

export function rowOf(cell: int): int {
  return cell & Cell.RowMask;
}

export function cellAt(x: int, y: int): int {
  return (x << Cell.ColumnShift) | y;
}

/** A number that is lower for cells that are read first. */
export function readingOrder(cell: int): int {
  return (rowOf(cell) << 5) | columnOf(cell);
}

/** The bits from `first` to `last`, as far as a board goes. */
export function bitsBetween(first: int, last: int): int {
  return last < 0 || first > 26 ? 0 : (2 << min(last, 26)) - (1 << max(first, 0));
}

export function bitAt(plane: int, cell: int): int {
  return (column(plane, columnOf(cell)) >> rowOf(cell)) & 1;
}

export function has(plane: int, cell: int): boolean {
  return bitAt(plane, cell) !== 0;
}

/** Changes the cell's bit if `differs` is 1, and not if it is 0. */
export function flip(plane: int, cell: int, differs: int): void {
  setColumn(plane, columnOf(cell), column(plane, columnOf(cell)) ^ (differs << rowOf(cell)));
}

export function mark(plane: int, cell: int): void {
  setColumn(plane, columnOf(cell), column(plane, columnOf(cell)) | (1 << rowOf(cell)));
}

export function unmark(plane: int, cell: int): void {
  setColumn(plane, columnOf(cell), column(plane, columnOf(cell)) & ~(1 << rowOf(cell)));
}

/** Marks the planes from `first` on that stand for the set bits of `value`. */
function markNumber(first: int, cell: int, value: int): void {
  let plane = first;
  for (let rest = value; rest !== 0; rest >>= 1) {
    setColumn(plane, columnOf(cell), column(plane, columnOf(cell)) | ((rest & 1) << rowOf(cell)));
    plane++;
  }
}

export function numberAt(first: int, planes: int, cell: int): int {
  let value: int = 0;
  for (let plane: int = 0; plane < planes; plane++) value |= bitAt(first + plane, cell) << plane;
  return value;
}

/** -1 for a cell with no colour. */
export function colorAt(cell: int): int {
  const color = bitAt(Plane.Color0, cell) | (bitAt(Plane.Color1, cell) << 1) | (bitAt(Plane.Color2, cell) << 2);
  return color | (bitAt(Plane.Colored, cell) - 1);
}

/** For a cell that holds a special. */
export function kindAt(cell: int): int {
  return numberAt(Plane.Kind0, word(Setting.KindPlanes), cell);
}

export function holdsPiece(cell: int): boolean {
  return (bitAt(Plane.Colored, cell) | bitAt(Plane.Special, cell) | bitAt(Plane.Inert, cell)) !== 0;
}

export function isLoose(cell: int): boolean {
  return holdsPiece(cell) && !has(Plane.Fixed, cell);
}

/** The Code of a special, without its colour. */
export function specialCode(kind: int): int {
  return Code.Special | (Plane.Kind0 << Code.NumberAtShift) | (kind << Code.NumberShift);
}

export function hasColor(kind: int): boolean {
  return ((word(Setting.ColorlessKinds) >> kind) & 1) === 0;
}

/** Adds what a Code draws to a cell. */
export function put(cell: int, code: int): void {
  const tag = (code >> Code.TagShift) & Code.PlaneMask;
  markNumber(Plane.Color0, cell, code & ((1 << Code.TagShift) - 1));
  if (tag !== 0) mark(tag, cell);
  markNumber((code >> Code.NumberAtShift) & Code.PlaneMask, cell, code >> Code.NumberShift);
}

/** Turns a plain gem into what a Code draws. */
export function replaceGem(cell: int, code: int, keepsColor: boolean): void {
  for (let plane: int = Plane.Color0; !keepsColor && plane <= Plane.Colored; plane++) unmark(plane, cell);
  put(cell, code);
}

/**
 * Exchanges what is loose in a cell and the one to its right, or below it if `down` is 1. Returns whether either may be more than a plain gem.
 *
 * @inline
 */
export function swapPieces(cell: int, down: int): boolean {
  swapBits(Plane.Color0, cell, down);
  swapBits(Plane.Color1, cell, down);
  swapBits(Plane.Color2, cell, down);
  swapBits(Plane.Colored, cell, down);
  const odd = pairBits(Plane.Special, cell, down) | pairBits(Plane.Inert, cell, down);
  if ((odd | pairBits(word(Setting.Countdowns), cell, down)) === 0) return false;
  for (let plane = word(Setting.LooseStart); plane < word(Setting.LooseEnd); plane++) swapBits(plane, cell, down);
  return true;
}
