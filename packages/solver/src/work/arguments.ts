// Untyped callers can pass anything. These checks stand at the public entry points, so that a fault names its cause.
import { type Level, makeLevel } from '@gemfall/core';
import { optionFault } from './options.js';

const CALLBACKS = ['onProgress', 'onLevel', 'distribute'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function requireArgument(isRight: boolean, expected: string): void {
  if (!isRight) throw optionFault(`expected ${expected}`);
}

/** Core's own check, which refuses whatever `parseLevel` did not make. */
export const requireLevel = (level: Level): void => void makeLevel(level);

/** Checks what all options have in common. `lists` are those of this call that hold a list. */
export function requireOptions(options: unknown, ...lists: string[]): void {
  if (!isObject(options)) throw optionFault('expected an object of options');
  const check = (name: string, test: (value: unknown) => boolean, kind: string): void =>
    requireArgument(options[name] === undefined || test(options[name]), `${name} to be ${kind}`);
  for (const name of CALLBACKS) check(name, (value) => value === null || typeof value === 'function', 'a function');
  for (const name of lists) check(name, Array.isArray, 'a list');
  check('seed', (value) => typeof value === 'number', 'a number');
  check('signal', (value) => value === null || (isObject(value) && 'aborted' in value), 'an AbortSignal');
  check('helpers', (value) => !value || (isObject(value) && typeof value.run === 'function'), 'an object with run');
}

const isNumbers = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'number');
const isWinRate = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && typeof value.winRate === 'number' && isNumbers(value.interval);

export function requireWinRates(list: unknown): void {
  requireArgument(Array.isArray(list) && list.every((item) => !item || isWinRate(item)), 'a list of win rates');
}

export function requireAnalyses(list: unknown): void {
  const isAnalysis = (item: unknown): boolean =>
    isObject(item) && typeof item.winRate === 'number' && Array.isArray(item.winRateByMoves);
  requireArgument(Array.isArray(list) && list.every(isAnalysis), 'a list of analyses');
}

export function requireBatch(batch: unknown): void {
  const { games, seed, extraMoves, nodes = 1, bot } = isObject(batch) ? batch : ({} as Record<string, unknown>);
  const isBatch = isNumbers(games) && isNumbers([seed, extraMoves, nodes]) && typeof bot === 'string';
  requireArgument(isBatch, 'the batch that analyze gave to distribute');
}

export function requireHelpJob(job: unknown): void {
  const isJob = isObject(job) && Array.isArray(job.moves) && isObject(job.pass) && 'control' in job.pass;
  requireArgument(isJob, 'the job that solve gave to helpers.run');
}

export function requireMeasurements(list: unknown): void {
  const isMeasurement = (item: unknown): boolean =>
    isObject(item) && typeof item.bot === 'string' && isNumbers([item.games, item.wins]);
  requireArgument(Array.isArray(list) && list.every(isMeasurement), 'a list of analyses');
}

export function requireSamples(list: unknown): void {
  requireArgument(Array.isArray(list) && list.every(isObject), 'a list of samples');
  for (const { analyses } of list as Record<string, unknown>[]) requireMeasurements(analyses);
}
