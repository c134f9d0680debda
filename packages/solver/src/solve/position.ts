import { createGame, type Level, parseMove } from '@gemfall/core';
import { createKernel, type Kernel, type State } from '@gemfall/core/kernel';

/** The position after some moves. The game checks them first, since the kernel checks nothing. */
export function positionAfter(level: Level, moves: readonly string[]): { kernel: Kernel; state: State } {
  if (moves.length > 0) createGame(level, { moves });
  const kernel = createKernel(level);
  const state = kernel.createState();
  kernel.start(state);
  for (const move of moves) kernel.play(state, kernel.moveOf(parseMove(move)), state);
  return { kernel, state };
}
