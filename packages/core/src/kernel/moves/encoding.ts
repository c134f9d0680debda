import type { Swap } from '../../level/position.js';
import { Cell, Move } from '../layout.js';
import type { Machine } from '../machine.js';
import { cellOfPosition, positionOfCell } from '../pieces.js';

// A move's bits above the two flags are its left or lower cell. Unreversed, it names the left or upper cell first.

export const firstCellOf = (move: number): number => {
  const cell = move >> Move.YShift;
  const reversed = move & Move.Reversed;
  return (move & Move.Vertical) !== 0 ? cell + 1 - reversed : cell + (reversed << Cell.XShift);
};

export const secondCellOf = (move: number): number => firstCellOf(move ^ Move.Reversed);

export function swapOfMove(m: Machine, move: number): Swap {
  return { from: positionOfCell(m, firstCellOf(move)), to: positionOfCell(m, secondCellOf(move)) };
}

/** The cells must be neighbours. */
export function moveOfSwap(m: Machine, { from, to }: Swap): number {
  const first = cellOfPosition(m, from);
  const second = cellOfPosition(m, to);
  const isVertical = Math.abs(first - second) === 1;
  const isReversed = isVertical ? first < second : first > second;
  return (Math.min(first, second) << Move.YShift) | (isVertical ? Move.Vertical : 0) | (isReversed ? Move.Reversed : 0);
}
