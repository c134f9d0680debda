import { countBits, lowestBit } from '../bits.js';
import { colorGrid, Grid, isInMatch, loadColorGrid } from '../color-grid.js';
import { Cell, Flag, Head, Move, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { columnAt, fixedCells, looseCells, markedCells } from '../pieces.js';
import { isCentred, isCombo } from '../play/blasts.js';
import { markTripleSwaps, Swaps, swaps } from './swaps.js';

/** Combos that are a different move when named the other way round. */
const reversedCombos = new Int32Array(2 * Cell.Limit);

function trySwap(m: Machine, first: number, second: number): number {
  const color = colorGrid[first];
  colorGrid[first] = colorGrid[second];
  colorGrid[second] = color;
  const matches = isInMatch(m, first) || isInMatch(m, second);
  colorGrid[second] = colorGrid[first];
  colorGrid[first] = color;
  return matches ? 1 : 0;
}

/** For other run lengths, picture shapes, and boards on which the cascade cap left runs. */
function markByTrial(m: Machine, s: Int32Array): void {
  loadColorGrid(m, s);
  for (let x = 0; x < m.width; x++) {
    let across = 0;
    let upward = 0;
    for (let y = 0; y < m.height; y++) {
      const index = Grid.Margin + x * Cell.Right + y;
      across |= trySwap(m, index, index + Cell.Right) << y;
      upward |= trySwap(m, index, index + 1) << y;
    }
    swaps[Swaps.Across + x] = across;
    swaps[Swaps.Upward + x] = upward;
  }
}

function markCombos(
  m: Machine,
  s: Int32Array,
  x: number,
  pairs: number,
  direction: number,
  reversedCount: number,
): number {
  let count = reversedCount;
  for (let rest = pairs; rest !== 0; rest &= rest - 1) {
    const cell = x * Cell.Right + lowestBit(rest);
    const neighbour = cell + (direction === Move.Vertical ? 1 : Cell.Right);
    if (!isCombo(m, s, cell, neighbour)) continue;
    swaps[(direction === Move.Vertical ? Swaps.Upward : Swaps.Across) + x] |= rest & -rest;
    if (isCentred(m, s, cell, neighbour)) reversedCombos[count++] = (cell << Move.YShift) | direction | Move.Reversed;
  }
  return count;
}

/** Leaves the legal swaps in `swaps`, and returns how many reversed combos there are besides. */
function markLegalSwaps(m: Machine, s: Int32Array): number {
  if (m.freeSwaps) swaps.fill(-1);
  else if (m.matchesTriples && (s[Head.Flags] & Flag.Unstable) === 0) markTripleSwaps(m, s);
  else markByTrial(m, s);

  let reversedCount = 0;
  let nextLoose = 0;
  let nextOpen = 0;
  let nextMarked = 0;
  let nextColorless = 0;
  for (let x = m.width - 1; x >= 0; x--) {
    const at = columnAt(m, x);
    const loose = looseCells(m, s, at);
    const open = m.swapIntoEmpty ? m.cells[x] & ~fixedCells(m, s, at) : loose;
    swaps[Swaps.Across + x] &= open & nextOpen & (loose | nextLoose);
    swaps[Swaps.Upward + x] &= open & (open >> 1) & (loose | (loose >> 1));
    const marked = markedCells(m, s, at);
    const colorless = marked & ~s[at + Plane.Colored];
    // A combo takes two specials, or a rainbow, which has no colour.
    const across = loose & nextLoose & ((marked & nextMarked) | colorless | nextColorless);
    const upward = loose & (loose >> 1) & ((marked & (marked >> 1)) | colorless | (colorless >> 1));
    if ((across | upward) !== 0) {
      reversedCount = markCombos(m, s, x, upward, Move.Vertical, markCombos(m, s, x, across, 0, reversedCount));
    }
    nextLoose = loose;
    nextOpen = open;
    nextMarked = marked;
    nextColorless = colorless;
  }
  return reversedCount;
}

function appendMoves(out: Int32Array, start: number, cells: number, base: number): number {
  // Most columns have no move or one. Writing the first unconditionally spares a branch that cannot be predicted.
  out[start] = base | (lowestBit(cells) << Move.YShift);
  let count = start + (-cells >>> 31);
  for (let rest = cells & (cells - 1); rest !== 0; rest &= rest - 1)
    out[count++] = base | (lowestBit(rest) << Move.YShift);
  return count;
}

export function createMoveList({ width, height, kindPlanes }: Machine): Int32Array {
  return new Int32Array((kindPlanes > 0 ? 4 : 2) * width * height + 1);
}

/** Writes the board's moves to `out`, which needs one entry to spare, and returns their number. */
export function listMoves(m: Machine, s: Int32Array, out: Int32Array): number {
  const reversedCount = markLegalSwaps(m, s);
  let count = 0;
  for (let x = 0; x < m.width; x++) {
    count = appendMoves(out, count, swaps[Swaps.Across + x], x << Move.XShift);
    count = appendMoves(out, count, swaps[Swaps.Upward + x], (x << Move.XShift) | Move.Vertical);
  }
  for (let index = 0; index < reversedCount; index++) out[count++] = reversedCombos[index];
  return count;
}

/** Counts each pair of cells once, and leaves them in `swaps`. */
export function countSwaps(m: Machine, s: Int32Array): number {
  markLegalSwaps(m, s);
  let count = 0;
  for (let x = 0; x < m.width; x++) count += countBits(swaps[Swaps.Across + x]) + countBits(swaps[Swaps.Upward + x]);
  return count;
}

/**
 * Looks for a gem beside the end of an upright pair, or beside the gap in one, that can be swapped in.
 * Most boards have one in their first few columns, which spares the full search.
 */
function hasObviousMove(m: Machine, s: Int32Array): boolean {
  let left0 = 0;
  let left1 = 0;
  let left2 = 0;
  let leftFree = 0;
  let leftUp = 0;
  for (let x = 0; x < m.width; x++) {
    const at = columnAt(m, x);
    const color0 = s[at + Plane.Color0];
    const color1 = s[at + Plane.Color1];
    const color2 = s[at + Plane.Color2];
    const free = s[at + Plane.Colored] & ~fixedCells(m, s, at);
    const up = ~((color0 ^ (color0 >> 1)) | (color1 ^ (color1 >> 1)) | (color2 ^ (color2 >> 1))) & free & (free >> 1);
    const upRight =
      ~((left0 ^ (color0 >> 1)) | (left1 ^ (color1 >> 1)) | (left2 ^ (color2 >> 1))) & leftFree & (free >> 1);
    const upLeft =
      ~((color0 ^ (left0 >> 1)) | (color1 ^ (left1 >> 1)) | (color2 ^ (left2 >> 1))) & free & (leftFree >> 1);
    const rightward = (upRight & ((up >> 1) | (upLeft << 1))) | ((upLeft << 1) & (up << 2));
    const leftward = (upLeft & ((leftUp >> 1) | (upRight << 1))) | ((upRight << 1) & (leftUp << 2));
    if (((rightward | leftward) & free & leftFree) !== 0) return true;
    left0 = color0;
    left1 = color1;
    left2 = color2;
    leftFree = free;
    leftUp = up;
  }
  return false;
}

export function hasMove(m: Machine, s: Int32Array): boolean {
  return (m.minRun <= 3 && hasObviousMove(m, s)) || countSwaps(m, s) > 0;
}
