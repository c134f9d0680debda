import { Cell, Move } from '../layout.js';

// A move's bits above the two flags are its left or lower cell. Unreversed, it names the left or upper cell first.

export function firstCellOf(move: number): number {
  const cell = move >> Move.YShift;
  const reversed = move & Move.Reversed;
  return (move & Move.Vertical) !== 0 ? cell + 1 - reversed : cell + (reversed << Cell.XShift);
}

export function secondCellOf(move: number): number {
  return firstCellOf(move ^ Move.Reversed);
}

/** The move between two neighbouring cells, in the order given. */
export function moveBetween(first: number, second: number): number {
  const isVertical = Math.abs(first - second) === 1;
  const isReversed = isVertical ? first < second : first > second;
  return (Math.min(first, second) << Move.YShift) | (isVertical ? Move.Vertical : 0) | (isReversed ? Move.Reversed : 0);
}
