import { dot, inverse, type Matrix, sum, times, type Vector } from './matrix.js';

const ROUNDS = 25;
/** Bounds on log odds and on their spread, which keep levels that nobody or everybody wins from running away. */
const MAX_LOG_ODDS = 10;
const MIN_SPREAD = 0.05;
const MAX_SPREAD = 4;

export interface Trials {
  readonly attempts: number;
  readonly wins: number;
}

export interface Fit {
  readonly weights: Vector;
  readonly covariance: Matrix;
  /** How far levels truly lie from the fitted log odds, as a standard deviation. */
  readonly spread: number;
  /** The degrees of freedom behind `spread`. */
  readonly freedom: number;
}

export const rateOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Half a win and half a loss are added, so that the result is always finite. */
export const logOddsOf = ({ attempts, wins }: Trials): number => Math.log((wins + 0.5) / (attempts - wins + 0.5));

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/**
 * A logistic regression with a ridge penalty, in which each level also has an offset of its own (penalised
 * quasi-likelihood). Without the offsets, a level with a million attempts would outweigh all others, and intervals
 * would claim that bots explain everything. `priors` are the sizes that the weights are expected to have.
 */
export function fitBinomial(inputs: Matrix, trials: readonly Trials[], priors: Vector): Fit {
  const columns = priors.map((_, column) => inputs.map((row) => row[column]));
  let logOdds = trials.map(logOddsOf);
  let fit: Fit = { weights: [], covariance: [], spread: 0.5, freedom: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const variance = fit.spread ** 2;
    const rates = logOdds.map(rateOf);
    const slopes = rates.map((rate) => rate * (1 - rate));
    const observed = trials.map(({ attempts, wins }, i) => logOdds[i] + (wins / attempts - rates[i]) / slopes[i]);
    const trust = trials.map(({ attempts }, i) => 1 / (variance + 1 / (attempts * slopes[i])));
    const trusted = columns.map((column) => column.map((value, i) => value * trust[i]));
    const covariance = inverse(
      trusted.map((row, a) => columns.map((column, b) => dot(row, column) + (a === b ? priors[a] ** -2 : 0))),
    );
    const weights = times(covariance, times(trusted, observed));
    const fitted = times(inputs, weights);
    const misses = observed.map((value, i) => value - fitted[i]);
    const parameters = sum(priors.map((prior, a) => 1 - covariance[a][a] / prior ** 2));
    const freedom = Math.max(1, trials.length - parameters);
    const misfit = sum(misses.map((miss, i) => trust[i] * miss ** 2)) / freedom;
    logOdds = fitted.map((value, i) => clamp(value + variance * trust[i] * misses[i], -MAX_LOG_ODDS, MAX_LOG_ODDS));
    fit = { weights, covariance, freedom, spread: clamp(Math.sqrt(variance * misfit), MIN_SPREAD, MAX_SPREAD) };
  }
  return fit;
}
