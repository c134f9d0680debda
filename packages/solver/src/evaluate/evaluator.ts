import type { Goal } from '@gemfall/core';
import type { Kernel, SetUps, State, Survey } from '@gemfall/core/kernel';
import { weightsFor } from './profile.js';
import type { Weights } from './weights.js';

/** Promise needs a few moves to turn into progress, so it fades over the last ones. */
const FADE_MOVES = 2;

function unitWorth(goal: Goal, weights: Weights, pointWorth: number): number {
  if (goal.type === 'score') return pointWorth;
  return goal.type === 'jelly' || goal.type === 'crates' || goal.type === 'ingredients'
    ? weights[goal.type]
    : weights.collect;
}

/** Judges positions for bots, hints and inexact search. Its values are guesses, in moves. */
export class Evaluator {
  readonly weights: Weights;
  private readonly kernel: Kernel;
  private readonly pointWorth: number;
  private readonly goalWorth: Float64Array;
  private readonly playsForScore: boolean;
  private readonly survey: Survey = {
    swaps: 0,
    lowSwaps: 0,
    rowPairs: 0,
    columnPairs: 0,
    nearPairs: 0,
    targetPairs: 0,
    empty: 0,
    fixed: 0,
    lasers: 0,
    bombs: 0,
    rainbows: 0,
    specialPairs: 0,
  };
  private readonly setUps: SetUps = { four: 0, five: 0, ell: 0, tee: 0 };

  constructor(
    kernel: Kernel,
    weights: Weights = weightsFor(kernel.level),
    playsForScore: boolean = kernel.level.goals.length === 0,
  ) {
    const { scoring } = kernel.level.rules;
    const triplePoints = (scoring.runs[0] + 3 * scoring.cleared) * scoring.multipliers[0];
    this.kernel = kernel;
    this.weights = weights;
    this.playsForScore = playsForScore;
    this.pointWorth = weights.score / Math.max(1, triplePoints);
    this.goalWorth = Float64Array.from(kernel.level.goals, (goal) => unitWorth(goal, weights, this.pointWorth));
  }

  /** Moves still needed. Goals add as the sides of a box do to its diagonal, so the one that lags counts most. */
  distance(state: State): number {
    let squares = 0;
    for (let goal = 0; goal < this.goalWorth.length; goal++) {
      const moves = this.kernel.goalEffort(state, goal) * this.goalWorth[goal];
      squares += moves * moves;
    }
    return Math.sqrt(squares);
  }

  /** What has been achieved; higher is better. */
  progress(state: State): number {
    return (this.playsForScore ? this.kernel.score(state) * this.pointWorth : 0) - this.distance(state);
  }

  /** What a win is worth beyond its progress. It must outweigh any promise and later gain, or a bot would dawdle. */
  winWorth(movesLeft: number): number {
    return this.weights.win * (1 + Math.min(movesLeft, FADE_MOVES + 1));
  }

  /** What the board offers to the moves that are left. */
  promise(state: State, movesLeft: number): number {
    const { kernel, weights, survey, setUps } = this;
    if (movesLeft <= 0) return 0;
    kernel.survey(state, survey, setUps);
    const promise =
      weights.swaps * survey.swaps +
      weights.lowSwaps * survey.lowSwaps +
      weights.rowPairs * survey.rowPairs +
      weights.columnPairs * survey.columnPairs +
      weights.nearPairs * survey.nearPairs +
      weights.targetPairs * survey.targetPairs +
      weights.empty * survey.empty +
      weights.fixed * survey.fixed +
      weights.lasers * survey.lasers +
      weights.bombs * survey.bombs +
      weights.rainbows * survey.rainbows +
      weights.specialPairs * survey.specialPairs +
      weights.four * setUps.four +
      weights.five * setUps.five +
      weights.cross * (setUps.ell + setUps.tee);
    return movesLeft > FADE_MOVES ? promise : (promise * movesLeft) / (FADE_MOVES + 1);
  }
}
