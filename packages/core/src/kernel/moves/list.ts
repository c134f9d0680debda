// The legal moves of the working board.
import { countBits, lowestBit } from '../bits.js';
import { colorGrid, Grid, isInMatch, loadColorGrid } from '../color-grid.js';
import { Cell, Flag, Head, Move, Plane } from '../layout.js';
import type { Machine, Simd } from '../machine.js';
import { columnAt, fixedCells, looseCells, markedCells } from '../pieces.js';
import { isCentred, isCombo } from '../play/blasts.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const scratch = sharedScratch;

/** Combos that are a different move when named the other way round. */
const reversedCombos = new Int32Array(2 * Cell.Limit);
let reversedCount = 0;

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
function markByTrial(m: Machine): void {
  loadColorGrid(m, s);
  for (let x = 0; x < m.width; x++) {
    let across = 0;
    let upward = 0;
    for (let y = 0; y < m.height; y++) {
      const index = Grid.Margin + x * Cell.Right + y;
      across |= trySwap(m, index, index + Cell.Right) << y;
      upward |= trySwap(m, index, index + 1) << y;
    }
    scratch[Slot.Swaps + 2 * x] = across;
    scratch[Slot.Swaps + 2 * x + 1] = upward;
  }
}

/** Returns those of `pairs` that are combos. */
function findCombos(m: Machine, x: number, pairs: number, direction: number): number {
  let combos = 0;
  for (let rest = pairs; rest !== 0; rest &= rest - 1) {
    const cell = x * Cell.Right + lowestBit(rest);
    const neighbour = cell + (direction === Move.Vertical ? 1 : Cell.Right);
    if (!isCombo(m, cell, neighbour)) continue;
    combos |= 1 << lowestBit(rest);
    if (isCentred(m, cell, neighbour))
      reversedCombos[reversedCount++] = (cell << Move.YShift) | direction | Move.Reversed;
  }
  return combos;
}

/** Drops the marked swaps whose pieces cannot move, adds the combos, and returns how many swaps that leaves. */
function keepPlayable(m: Machine): number {
  let count = 0;
  let nextLoose = 0;
  let nextOpen = 0;
  let nextMarked = 0;
  let nextColorless = 0;
  for (let x = m.width - 1; x >= 0; x--) {
    const at = columnAt(m, x);
    const loose = looseCells(m, s, at);
    const open = m.swapIntoEmpty ? m.cells[x] & ~fixedCells(m, s, at) : loose;
    const marked = markedCells(m, s, at);
    const colorless = marked & ~s[at + Plane.Colored];
    let across = scratch[Slot.Swaps + 2 * x] & open & nextOpen & (loose | nextLoose);
    let upward = scratch[Slot.Swaps + 2 * x + 1] & open & (open >> 1) & (loose | (loose >> 1));
    if ((marked | nextColorless) !== 0) {
      // A combo takes two specials, or a rainbow, which has no colour.
      across |= findCombos(m, x, loose & nextLoose & ((marked & nextMarked) | colorless | nextColorless), 0);
      upward |= findCombos(
        m,
        x,
        loose & (loose >> 1) & ((marked & (marked >> 1)) | colorless | (colorless >> 1)),
        Move.Vertical,
      );
    }
    scratch[Slot.Swaps + 2 * x] = across;
    scratch[Slot.Swaps + 2 * x + 1] = upward;
    count += countBits(across) + countBits(upward);
    nextLoose = loose;
    nextOpen = open;
    nextMarked = marked;
    nextColorless = colorless;
  }
  return count;
}

/** Whether the swaps of this board follow from equalities between nearby cells, with no trial swaps. */
export function hasTripleSwaps(m: Machine): boolean {
  return m.matchesTriples && !m.freeSwaps && (s[Head.Flags] & Flag.Unstable) === 0;
}

function findTripleSwaps(m: Machine, simd: Simd, width: number): number {
  return simd.findSwaps(width, m.stride, m.kindPlanes === 0 ? 0 : Plane.Marked, m.fixedAt, m.swapIntoEmpty ? 0 : 1);
}

/** Leaves the legal swaps in the Swaps slot, and returns how many pairs of cells that is. */
export function markSwaps(m: Machine): number {
  reversedCount = 0;
  if (m.simd !== null && hasTripleSwaps(m)) {
    const count = findTripleSwaps(m, m.simd, m.width);
    if (!m.swapIntoEmpty && scratch[Slot.MayHaveCombo] === 0) return count;
  } else if (m.freeSwaps) scratch.fill(-1, Slot.Swaps, Slot.Swaps + 2 * m.width);
  else markByTrial(m);
  return keepPlayable(m);
}

export function hasMove(m: Machine): boolean {
  // The first four columns are one vector, and nearly always hold a move.
  const hasQuickTest = m.simd !== null && hasTripleSwaps(m) && !m.swapIntoEmpty;
  if (hasQuickTest && findTripleSwaps(m, m.simd, Math.min(m.width, 4)) > 0) return true;
  return markSwaps(m) > 0;
}

export function createMoveList({ width, height, kindPlanes }: Machine): Int32Array {
  return new Int32Array((kindPlanes > 0 ? 4 : 2) * width * height);
}

function listSwaps(width: number): number {
  let count = 0;
  for (let word = 0; word < 2 * width; word++) {
    const base = ((word >> 1) << Move.XShift) | ((word & 1) * Move.Vertical);
    for (let rest = scratch[Slot.Swaps + word]; rest !== 0; rest &= rest - 1)
      scratch[Slot.Moves + count++] = base | (lowestBit(rest) << Move.YShift);
  }
  return count;
}

/** Writes the moves of `state` to `out`, and returns their number. */
export function listMoves(m: Machine, state: Int32Array, out: Int32Array): number {
  s.set(state);
  markSwaps(m);
  let count = m.simd !== null ? m.simd.listSwaps(m.width) : listSwaps(m.width);
  for (let index = 0; index < count; index++) out[index] = scratch[Slot.Moves + index];
  for (let index = 0; index < reversedCount; index++) out[count++] = reversedCombos[index];
  return count;
}
