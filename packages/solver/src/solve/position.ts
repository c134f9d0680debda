import { createGame, type Level } from '@gemfall/core';
import { type FullKernel, positionAfter, type State } from '@gemfall/core/internal';

/** The position after some moves. A game is slower, so it is asked only to say why one of them is illegal. */
export function startingPosition(level: Level, moves: readonly string[]): { kernel: FullKernel; state: State } {
  try {
    return positionAfter(level, moves);
  } catch (error) {
    createGame(level, { moves });
    throw error;
  }
}
