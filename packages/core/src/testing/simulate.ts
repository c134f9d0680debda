import { type Level, makeMove, parseMove } from '../index.js';
import { createKernel, type FullKernel, type State } from '../internal.js';
import { checkPosition } from './check-position.js';

export function startKernel(level: Level, seed?: number): [FullKernel, State] {
  const kernel = createKernel(level);
  const state = kernel.createState();
  kernel.start(state, seed);
  checkPosition(kernel, state);
  return [kernel, state];
}

export function movesOf(kernel: FullKernel, state: State): number[] {
  const moves = kernel.createMoveList();
  return [...moves.subarray(0, kernel.listMoves(state, moves))];
}

export const moveNamesOf = (kernel: FullKernel, state: State): string[] =>
  movesOf(kernel, state).map((move) => makeMove(kernel.swapOf(move)));

/** The state after a move, in new memory. */
export function after(kernel: FullKernel, state: State, move: number | string): State {
  const next = kernel.createState();
  kernel.play(state, typeof move === 'string' ? kernel.moveOf(parseMove(move)) : move, next);
  checkPosition(kernel, next);
  return next;
}

export const goalsLeftOf = (kernel: FullKernel, state: State): number[] =>
  kernel.level.goals.map((_, goal) => kernel.goalLeft(state, goal));
