import { checkWhole } from '../analysis/option-checks.js';
import type { BotName } from '../bots/bots.js';
import { requireOptions, requireSamples } from '../work/arguments.js';
import { optionFault } from '../work/options.js';
import { deviation, dot, mean, sum } from './matrix.js';
import { type BotMeasurement, MEASURES, MODEL_FORMAT, type ModelInput, type PlayerModel } from './model.js';
import { measured, rowOf } from './predict.js';
import { type Fit, fitBinomial, rateOf } from './regression.js';

const MIN_LEVELS = 8;
const AMPLE_LEVELS = 30;
const AMPLE_ATTEMPTS = 50;
const MAX_FOLDS = 20;

/** The penalties are fixed, not searched for, so that the cross-validated error owes nothing to hindsight. */
const PRIORS = { intercept: 10, logOdds: 0.5, shortfall: 0.25 };
/** An input that hardly varies is mostly noise, which scaling it up would pass off as a signal. */
const MIN_SCALES = { logOdds: 0.5, shortfall: 0.05 };

/** One level: how players fared on it, and an analysis by each bot. */
export interface CalibrationSample {
  readonly attempts: number;
  readonly wins: number;
  readonly analyses: readonly BotMeasurement[];
}

export interface Calibration {
  readonly model: PlayerModel;
  /** For each sample, the win rate predicted by a fit that did not see it. */
  readonly heldOut: readonly number[];
  /** Reasons to doubt the model, in words for a user. */
  readonly warnings: readonly string[];
}

function fitTo(samples: readonly CalibrationSample[], bots: readonly BotName[]): Fit & { inputs: ModelInput[] } {
  const inputs = bots.flatMap((bot) =>
    MEASURES.map((measure): ModelInput => {
      const values = samples.map(({ analyses }) => measured({ bot, measure }, analyses)).sort((a, b) => a - b);
      const scale = Math.max(MIN_SCALES[measure], deviation(values));
      return { bot, measure, mean: mean(values), scale, range: [values[0], values[values.length - 1]] };
    }),
  );
  const rows = samples.map(({ analyses }) => rowOf(inputs, analyses));
  return { inputs, ...fitBinomial(rows, samples, [PRIORS.intercept, ...inputs.map(({ measure }) => PRIORS[measure])]) };
}

const playedRate = ({ attempts, wins }: CalibrationSample): number => wins / attempts;

/** For each sample, what the fit and the plain mean make of it when its fold is left out. */
function crossValidate(
  samples: readonly CalibrationSample[],
  bots: readonly BotName[],
): { predicted: number; guessed: number }[] {
  const folds = Array.from({ length: Math.min(MAX_FOLDS, samples.length) }, (_, fold) => {
    const others = samples.filter((_, index) => index % MAX_FOLDS !== fold);
    return { ...fitTo(others, bots), guessed: mean(others.map(playedRate)) };
  });
  return samples.map(({ analyses }, index) => {
    const { inputs, weights, guessed } = folds[index % MAX_FOLDS];
    return { predicted: rateOf(dot(weights, rowOf(inputs, analyses))), guessed };
  });
}

function warningsOn({ levels, beatsBaseline }: PlayerModel, samples: readonly CalibrationSample[]): string[] {
  const thin = samples.filter(({ attempts }) => attempts < AMPLE_ATTEMPTS).length;
  return [
    levels < AMPLE_LEVELS &&
      `${levels} levels are little data, so even the error is rough; aim for ${AMPLE_LEVELS} or more`,
    4 * thin > levels &&
      `${thin} levels have under ${AMPLE_ATTEMPTS} attempts, too little data to know their own win rates`,
    !beatsBaseline && 'the model is not clearly better than guessing the mean, so do not rely on it',
  ].filter((warning) => typeof warning === 'string');
}

/** Fits players' win rates to what bots measure. `nodes` is what the analyses were given, and is kept in the model. */
export function calibrate(samples: readonly CalibrationSample[], input: { nodes?: number } = {}): Calibration {
  requireSamples(samples);
  requireOptions(input);
  const { nodes } = input;
  if (samples.length < MIN_LEVELS)
    throw optionFault(`too little data: a fit needs players' results on ${MIN_LEVELS} levels, not ${samples.length}`);
  for (const [index, { attempts, wins, analyses }] of samples.entries()) {
    checkWhole(`the attempts of sample ${index + 1}`, attempts ?? Number.NaN, 1);
    checkWhole(`the wins of sample ${index + 1}`, wins ?? Number.NaN, 0, attempts);
    if (analyses.length === 0) throw optionFault(`sample ${index + 1} has no analysis`);
  }
  const bots = [...new Set(samples[0].analyses.map(({ bot }) => bot))];
  const checks = crossValidate(samples, bots);
  const errors = samples.map((sample, index) => Math.abs(checks[index].predicted - playedRate(sample)));
  const baselineErrors = samples.map((sample, index) => Math.abs(checks[index].guessed - playedRate(sample)));
  const gains = errors.map((error, index) => baselineErrors[index] - error);
  const model: PlayerModel = {
    ...MODEL_FORMAT,
    ...{ bots, ...(nodes === undefined ? {} : { nodes }), games: samples[0].analyses[0].games },
    ...{ levels: samples.length, attempts: sum(samples.map(({ attempts }) => attempts)) },
    ...{ error: mean(errors), baselineError: mean(baselineErrors) },
    beatsBaseline: mean(gains) > (2 * deviation(gains)) / Math.sqrt(gains.length),
    ...fitTo(samples, bots),
  };
  return { model, heldOut: checks.map(({ predicted }) => predicted), warnings: warningsOn(model, samples) };
}
