import type { Goal } from '@gemfall/core';
import type { FullAppraiser, FullKernel } from '@gemfall/core/internal';
import { weightsFor } from './profile.js';
import type { Weights } from './weights.js';

const WEIGHT_OF_GOAL: Record<
  Exclude<Goal['type'], 'score'>,
  Exclude<keyof Weights, 'table' | 'fullLuck' | 'isCalibrated'>
> = {
  collect: 'collect',
  clear: 'collect',
  custom: 'collect',
  jelly: 'jelly',
  paint: 'jelly',
  break: 'layers',
  destroy: 'layers',
  ingredients: 'ingredients',
  fire: 'fire',
  combo: 'combo',
  defuse: 'defuse',
};

/** Judges positions for bots, hints and inexact search. Its values are guesses, in moves. */
export function createEvaluator(
  kernel: FullKernel,
  weights: Weights = weightsFor(kernel.level),
  playsForScore: boolean = kernel.level.goals.length === 0,
): FullAppraiser {
  const { scoring } = kernel.level.rules;
  const triplePoints = (scoring.runs[0] + 3 * scoring.cleared) * scoring.multipliers[0];
  const point = weights.score / Math.max(1, triplePoints);
  const goals = kernel.level.goals.map(({ type }) => (type === 'score' ? point : weights[WEIGHT_OF_GOAL[type]]));
  return kernel.createAppraiser({ ...weights, point: playsForScore ? point : 0, goals });
}

const MAX_LUCKY_ROUND = 8;

/** What `luck` is counted on: the pieces that a kernel's last move cleared, times the number of the round to come. */
export const chancesOf = ({ lastTurn }: FullKernel): number =>
  lastTurn.cleared * Math.min(lastTurn.rounds + 1, MAX_LUCKY_ROUND);
