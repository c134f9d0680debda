import type { OpenView } from '@gemfall/core/kernel';
import { Evaluator } from '../evaluate/evaluator.js';
import type { Strategy } from './strategy.js';

/** Small enough only to break ties between moves of equal progress. */
const CLEARED_WORTH = 1e-4;

/** Tries each move once under a guessed refill, and takes the one that does most for the goals. */
export function greedyStrategy(view: OpenView): Strategy {
  const { kernel, state } = view;
  const evaluator = new Evaluator(kernel);
  const moves = kernel.createMoveList();
  const guess = kernel.createState();
  const child = kernel.createState();

  function choose(seed: number, count: number): number {
    view.sample(state, seed, guess);
    // A shuffle could not change the move's gain, so the guess is given no moves to come.
    kernel.setMovesLeft(guess, 0);
    let bestMove = -1;
    let bestValue = Number.NEGATIVE_INFINITY;
    for (let turn = 0; turn < count; turn++) {
      // Starting anywhere, so that ties favour no side of the board.
      const move = moves[(turn + (seed >>> 8)) % count];
      kernel.play(guess, move, child);
      const value = evaluator.progress(child) + CLEARED_WORTH * kernel.lastTurn.cleared;
      if (value <= bestValue) continue;
      bestValue = value;
      bestMove = move;
    }
    return bestMove;
  }

  return function* (random, meter) {
    const count = kernel.listMoves(state, moves);
    meter.nodes += count;
    const move = choose(random.word(), count);
    yield;
    return move;
  };
}
