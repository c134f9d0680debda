import { createGame, type Level } from '@gemfall/core';
import { type Kernel, positionAfter, type State } from '@gemfall/core/kernel';

/** The position after some moves. A game is slower, so it is asked only to say why one of them is illegal. */
export function startingPosition(level: Level, moves: readonly string[]): { kernel: Kernel; state: State } {
  try {
    return positionAfter(level, moves);
  } catch (error) {
    createGame(level, { moves });
    throw error;
  }
}
