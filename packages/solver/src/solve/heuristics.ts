import type { FullKernel, Kernel, State } from '@gemfall/core/internal';
import { createEvaluator } from '../evaluate/evaluator.js';
import type { Estimate } from '../search/problem.js';
import { optionFault } from '../work/options.js';
import type { Heuristic, HeuristicName } from './types.js';

const TARGETS_PER_MOVE = 5;
const POINTS_PER_TARGET = 10;

function targetsLeft(state: State, kernel: Kernel): number {
  const { goals } = kernel.level;
  let targets = 0;
  for (let goal = 0; goal < goals.length; goal++)
    targets += kernel.goalLeft(state, goal) / (goals[goal].type === 'score' ? POINTS_PER_TARGET : 1);
  return Math.ceil(targets / TARGETS_PER_MOVE);
}

function named(name: HeuristicName, kernel: FullKernel): Heuristic {
  if (name === 'targets') return targetsLeft;
  if (name === 'clusters') return (state) => kernel.countTargetClusters(state);
  const evaluator = createEvaluator(kernel);
  return (state) => evaluator.distance(state);
}

const HIGHEST_ESTIMATE = 1e6;

export function createEstimate(
  kernel: FullKernel,
  heuristic: HeuristicName | Heuristic,
  weight: number,
): (state: State) => Estimate {
  const guess = typeof heuristic === 'function' ? heuristic : named(heuristic, kernel);
  return (state) => {
    const moves = guess(state, kernel);
    if (!(moves >= 0)) throw optionFault(`a heuristic must return a number from 0 up, not ${moves}`);
    // Finite, so that a wrong guess can delay a state but never rule it out.
    return Math.min(HIGHEST_ESTIMATE, weight * moves) as Estimate;
  };
}
