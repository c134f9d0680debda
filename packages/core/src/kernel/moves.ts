import { cellOf, positionOf } from '../compile/cells.js';
import { firstCellOf, secondCellOf } from '../engine/play/moves.js';
import { Move } from '../engine/state.js';
import type { Swap } from '../level/position.js';

export function swapOfMove(move: number): Swap {
  return { from: positionOf(firstCellOf(move)), to: positionOf(secondCellOf(move)) };
}

/** The cells must be neighbours, or one cell for a tap. */
export function moveOfSwap({ from, to }: Swap): number {
  const first = cellOf(from);
  const second = cellOf(to);
  if (first === second) return Move.Tap | first;
  return Math.min(first, second) | (from.column === to.column ? Move.Down : 0) | (first > second ? Move.Reversed : 0);
}
