import type { Appraiser, FullKernel, FullView } from '@gemfall/core/internal';
import { createEvaluator } from '../evaluate/evaluator.js';
import { weightsFor } from '../evaluate/profile.js';
import type { Strategy } from './strategy.js';

/** Small enough only to break ties between moves of equal progress. */
const CLEARED_WORTH = 1e-4;

export function greedyAppraiser(kernel: FullKernel): Appraiser {
  return createEvaluator(kernel, { ...weightsFor(kernel.level), cleared: CLEARED_WORTH });
}

/** Starts anywhere, so that ties favour no side of the board. */
function bestOf(values: Float64Array, count: number, start: number): number {
  let best = start;
  for (let index = start + 1; index < count; index++) if (values[index] > values[best]) best = index;
  for (let index = 0; index < start; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** Tries each move once under a guessed refill, and takes the one that does most for the goals. */
export function greedyStrategy(view: FullView): Strategy {
  const { kernel, state } = view;
  const evaluator = greedyAppraiser(kernel);
  const moves = kernel.createMoveList();
  const values = new Float64Array(moves.length);
  const guess = kernel.createState();

  return function* (random, meter) {
    const count = kernel.listMoves(state, moves);
    const seed = random.word();
    meter.nodes += count;
    view.sample(state, seed, guess);
    for (let rated = evaluator.rateMoves(guess, moves, 0, count, values); rated < count; ) {
      yield;
      rated = evaluator.rateMoves(guess, moves, rated, count, values);
    }
    return moves[bestOf(values, count, (seed >>> 8) % count)];
  };
}
