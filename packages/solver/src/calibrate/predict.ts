import type { BotName } from '../bots/bots.js';
import { requireMeasurements } from '../work/arguments.js';
import { optionFault } from '../work/options.js';
import { dot, sum, times } from './matrix.js';
import { type BotMeasurement, type ModelInput, type PlayerModel, parseModel } from './model.js';
import { logOddsOf, rateOf } from './regression.js';

const Z_95 = 1.959964;
/** An input counts as outside the fitted levels' range when it is this many of its scales beyond it. */
const RANGE_MARGIN = 0.5;

export interface Prediction {
  readonly winRate: number;
  /** Where the players' true rate should lie for 95% of levels like those fitted. */
  readonly interval: readonly [number, number];
  readonly attemptsPerWin: number;
  /** The bots found this level unlike any that was fitted, so the interval may not hold. */
  readonly extrapolated: boolean;
}

function measurementBy(bot: BotName, measurements: readonly BotMeasurement[]): BotMeasurement {
  const found = measurements.find((measurement) => measurement.bot === bot);
  if (found) return found;
  throw optionFault(`the model needs an analysis by the ${bot} bot`);
}

export function measured(input: Pick<ModelInput, 'bot' | 'measure'>, measurements: readonly BotMeasurement[]): number {
  const { games, wins, shortfall } = measurementBy(input.bot, measurements);
  return input.measure === 'logOdds' ? logOddsOf({ attempts: games, wins }) : (shortfall ?? 0);
}

/** A level as the regression sees it: 1 for the intercept, then each input on its scale. */
export const rowOf = (inputs: readonly ModelInput[], measurements: readonly BotMeasurement[]): number[] => [
  1,
  ...inputs.map((input) => (measured(input, measurements) - input.mean) / input.scale),
];

/** The variance that the luck of the bots' games gives the predicted log odds, over what `knownGames` would give. */
function luckOf(model: PlayerModel, measurements: readonly BotMeasurement[], knownGames: number): number {
  const errors = model.inputs.map(({ bot, measure, scale }, index) => {
    const { games, wins } = measurementBy(bot, measurements);
    const variance = (1 / (wins + 0.5) + 1 / (games - wins + 0.5)) * Math.max(0, 1 - games / knownGames);
    return measure === 'logOdds' ? (Math.abs(model.weights[index + 1]) / scale) * Math.sqrt(variance) : 0;
  });
  // The bots share their deals, so their luck may all point the same way.
  return sum(errors) ** 2;
}

/** The 97.5% point of Student's t, by Fisher's expansion. */
function studentT(freedom: number): number {
  const z = Z_95;
  return z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
}

const around = (logOdds: number, margin: number): Pick<Prediction, 'winRate' | 'interval'> => ({
  winRate: rateOf(logOdds),
  interval: [rateOf(logOdds - margin), rateOf(logOdds + margin)],
});

/** The prediction, with an interval only for the luck of these games: what more games would settle on. */
export function settledPrediction(
  model: PlayerModel,
  measurements: readonly BotMeasurement[],
): Pick<Prediction, 'winRate' | 'interval'> {
  const luck = luckOf(model, measurements, Number.POSITIVE_INFINITY);
  return around(dot(model.weights, rowOf(model.inputs, measurements)), Z_95 * Math.sqrt(luck));
}

/** How often players should win a level, given an analysis of it by each of the model's bots. */
export function predictWinRate(model: PlayerModel, analyses: readonly BotMeasurement[]): Prediction {
  parseModel(model);
  requireMeasurements(analyses);
  const row = rowOf(model.inputs, analyses);
  const variance = model.spread ** 2 + dot(row, times(model.covariance, row)) + luckOf(model, analyses, model.games);
  const predicted = around(dot(model.weights, row), studentT(model.freedom) * Math.sqrt(Math.max(0, variance)));
  const extrapolated = model.inputs.some((input) => {
    const value = measured(input, analyses);
    return Math.max(input.range[0] - value, value - input.range[1]) > RANGE_MARGIN * input.scale;
  });
  return { ...predicted, attemptsPerWin: 1 / predicted.winRate, extrapolated };
}
