import { quote } from '@gemfall/core/internal';
import type { Analysis } from '../analysis/analysis.js';
import { type BotName, isBotName } from '../bots/bots.js';
import { optionFault } from '../work/options.js';

export const MODEL_FORMAT = { format: 'gemfall-model', version: 1 } as const;
export const MEASURES = ['logOdds', 'shortfall'] as const;

/** The parts of an analysis that a model reads. */
export type BotMeasurement = Pick<Analysis, 'bot' | 'games' | 'wins' | 'shortfall'>;

export interface ModelInput {
  readonly bot: BotName;
  /** The log odds of the bot's winning, or the share of the goals that its losses leave. */
  readonly measure: (typeof MEASURES)[number];
  /** The regression sees (value - mean) / scale. */
  readonly mean: number;
  readonly scale: number;
  /** The least and the most among the levels that were fitted. */
  readonly range: readonly [number, number];
}

/** How players' win rates follow from what bots measure. It is plain data, to be stored as JSON. */
export interface PlayerModel {
  readonly format: 'gemfall-model';
  readonly version: 1;
  /** How levels were measured. A prediction needs the same bots and `nodes`. */
  readonly bots: readonly BotName[];
  readonly nodes?: number;
  readonly games: number;
  /** The players' data behind it. */
  readonly levels: number;
  readonly attempts: number;
  /** The mean absolute error on levels kept out of the fit, and that of guessing the other levels' mean. */
  readonly error: number;
  readonly baselineError: number;
  /** Whether `error` is below `baselineError` by more than chance would explain. */
  readonly beatsBaseline: boolean;
  readonly inputs: readonly ModelInput[];
  /** The intercept, then one for each input, in log odds. */
  readonly weights: readonly number[];
  readonly covariance: readonly (readonly number[])[];
  /** The standard deviation, in log odds, of what the bots do not explain, and its degrees of freedom. */
  readonly spread: number;
  readonly freedom: number;
}

type Test = (value: unknown) => boolean;

const isNumber: Test = Number.isFinite;
const isPositive: Test = (value) => isNumber(value) && (value as number) > 0;
const isAmong =
  (choices: unknown): Test =>
  (value) =>
    Array.isArray(choices) && choices.includes(value);
const isList =
  (test: Test, length?: number): Test =>
  (value) =>
    Array.isArray(value) && value.length > 0 && value.length === (length ?? value.length) && value.every(test);

function faultyKey(data: unknown, tests: Record<string, Test>): string | undefined {
  return Object.keys(tests).find((key) => !tests[key]((data as Record<string, unknown> | null)?.[key]));
}

/** Checks a stored model, as `JSON.parse` gives it. Throws a GemfallError that names the key at fault. */
export function parseModel(data: unknown): PlayerModel {
  const model = (data ?? {}) as PlayerModel;
  if (model.format !== MODEL_FORMAT.format) throw optionFault('this is not a model that calibrate made');
  if (model.version !== MODEL_FORMAT.version)
    throw optionFault(`this release reads model version ${MODEL_FORMAT.version}, not ${quote(model.version)}`);
  const input = { bot: isAmong(model.bots), measure: isAmong(MEASURES), mean: isNumber, scale: isPositive };
  const perWeight = (test: Test): Test => isList(test, model.inputs?.length + 1);
  const key = faultyKey(model, {
    bots: isList(isBotName),
    nodes: (value) => value === undefined || isPositive(value),
    ...{ games: isPositive, levels: isPositive, attempts: isPositive, error: isNumber, baselineError: isNumber },
    beatsBaseline: isAmong([true, false]),
    inputs: isList((value) => !faultyKey(value, { ...input, range: isList(isNumber, 2) })),
    ...{ weights: perWeight(isNumber), covariance: perWeight(perWeight(isNumber)) },
    ...{ spread: isPositive, freedom: isPositive },
  });
  if (key) throw optionFault(`the model's "${key}" is missing or damaged; run calibrate again`);
  return model;
}
