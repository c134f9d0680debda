// The legal moves of the board.
import { cellAt, mark } from '../cells.js';
import { isInMatch, loadColorGrid, placeOf } from '../color-grid.js';
import {
  and,
  COLUMNS,
  fromBelow,
  type int,
  listCells,
  nthCell,
  or,
  read,
  readRight,
  setWord,
  span,
  without,
  word,
  write,
} from '../lanes.js';
import { clearPlane, copyPlane, countCells, hasCells, loose, openBelow, openRight } from '../planes.js';
import { Cell, Flag, Move, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { hasFlag, uses } from '../words.js';
import { markSpecialMoves } from './special-moves.js';
import { addSquareSwaps, compareNeighbours, markRunSwaps } from './swaps.js';

/** Whether the planes from SwapsBackAcross to Taps hold anything; if not they are stale. */
let hasRareMoves: boolean = false;

function farCellOf(move: int): int {
  return (move & Move.CellMask) + ((move & Move.Down) !== 0 ? 1 : Cell.Right);
}

export function firstCellOf(move: int): int {
  return (move & Move.Reversed) !== 0 ? farCellOf(move) : move & Move.CellMask;
}

export function secondCellOf(move: int): int {
  return (move & (Move.Reversed | Move.Tap)) !== 0 ? move & Move.CellMask : farCellOf(move);
}

function makesMatch(first: int, second: int): boolean {
  const color = word(first);
  setWord(first, word(second));
  setWord(second, color);
  const matches = isInMatch(first) || isInMatch(second);
  setWord(second, word(first));
  setWord(first, color);
  return matches;
}

/** For other run lengths and pictures, and for boards that hold matches already. */
function markByTrial(): void {
  loadColorGrid();
  clearPlane(Plane.SwapsAcross);
  clearPlane(Plane.SwapsDown);
  for (let x: int = 0; x < word(Setting.Width); x++) {
    for (let y: int = 0; y < word(Setting.Height); y++) {
      const place = placeOf(cellAt(x, y));
      if (makesMatch(place, place + Cell.Right)) mark(Plane.SwapsAcross, cellAt(x, y));
      if (makesMatch(place, place - 1)) mark(Plane.SwapsDown, cellAt(x, y));
    }
  }
}

function markMatchingSwaps(): void {
  if (uses(Feature.FreeSwaps)) {
    copyPlane(Plane.SwapsAcross, Plane.Cells);
    copyPlane(Plane.SwapsDown, Plane.Cells);
  } else if (uses(Feature.OddMatches) || hasFlag(Flag.Unstable)) markByTrial();
  else {
    compareNeighbours();
    markRunSwaps(false);
    if (uses(Feature.Squares)) addSquareSwaps();
  }
}

/** Leaves the legal moves in the planes from SwapsAcross on. */
export function markMoves(): void {
  markMatchingSwaps();
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Movable, x, loose(x));
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const movable = read(Plane.Movable, x);
    let across = and(movable, readRight(Plane.Movable, x));
    let down = and(movable, fromBelow(movable, 1));
    if (uses(Feature.SwapIntoEmpty)) {
      const fixed = read(Plane.Fixed, x);
      across = without(or(movable, readRight(Plane.Movable, x)), or(fixed, readRight(Plane.Fixed, x)));
      down = without(or(movable, fromBelow(movable, 1)), or(fixed, fromBelow(fixed, 1)));
    }
    write(Plane.SwapsAcross, x, and(read(Plane.SwapsAcross, x), and(across, openRight(x))));
    write(Plane.SwapsDown, x, and(read(Plane.SwapsDown, x), and(down, openBelow(x))));
  }
  hasRareMoves = hasCells(Plane.Special) && markSpecialMoves();
}

export function hasMove(): boolean {
  markMoves();
  return hasCells(Plane.SwapsAcross) || hasCells(Plane.SwapsDown) || (hasRareMoves && hasCells(Plane.Taps));
}

/** How many legal moves there are. `nthMove` then finds one without listing them all. */
export function countMoves(): int {
  if (hasFlag(Flag.Lost)) return 0;
  markMoves();
  const swaps = countCells(Plane.SwapsAcross) + countCells(Plane.SwapsDown);
  if (!hasRareMoves) return swaps;
  return swaps + countCells(Plane.SwapsBackAcross) + countCells(Plane.SwapsBackDown) + countCells(Plane.Taps);
}

/** The planes of moves lie in the order of their numbers. */
export function nthMove(n: int): int {
  return nthCell(Plane.SwapsAcross, n);
}

/** Writes the moves just marked from `at` on, and returns their number. */
export function listMarkedMoves(at: int): int {
  let end = listCells(Plane.SwapsDown, Move.Down, listCells(Plane.SwapsAcross, Move.Across, at));
  if (hasRareMoves) {
    end = listCells(Plane.SwapsBackAcross, Move.Reversed | Move.Across, end);
    end = listCells(Plane.SwapsBackDown, Move.Reversed | Move.Down, end);
    end = listCells(Plane.Taps, Move.Tap, end);
  }
  return end - at;
}

/** A game lost to a countdown has no move. */
export function listMoves(at: int): int {
  if (hasFlag(Flag.Lost)) return 0;
  markMoves();
  return listMarkedMoves(at);
}
