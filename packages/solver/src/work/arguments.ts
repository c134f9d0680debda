// The shapes of what the public entry points take, for core's checker.
import type { Level } from '@gemfall/core';
import {
  anyOf,
  CALLBACK,
  maybe,
  requireOptions as requireEach,
  requireParsed,
  requireShape,
  SIGNAL,
} from '@gemfall/core/internal';

const isAbsent = (value: unknown): boolean => !value;

export const requireLevel: (level: Level) => void = requireParsed;

/** Checks what all options have in common. `lists` are those of this call that hold a list. */
export function requireOptions(options: unknown, ...lists: string[]): void {
  requireEach(options, {
    onProgress: CALLBACK,
    onLevel: CALLBACK,
    distribute: CALLBACK,
    seed: ['number', 'a number'],
    signal: SIGNAL,
    helpers: [anyOf(isAbsent, { run: 'function' }), 'an object with run'],
    ...Object.fromEntries(lists.map((name) => [name, [Array.isArray, 'a list']])),
  });
}

export function requireWinRates(list: unknown): void {
  requireShape(list, [anyOf(isAbsent, { winRate: 'number', interval: ['number'] })], 'a list of win rates');
}

export function requireAnalyses(list: unknown): void {
  requireShape(list, [{ winRate: 'number', winRateByMoves: Array.isArray }], 'a list of analyses');
}

export function requireBatch(batch: unknown): void {
  const shape = {
    games: ['number'],
    seed: 'number',
    extraMoves: 'number',
    nodes: maybe('number'),
    bot: 'string',
  } as const;
  requireShape(batch, shape, 'the batch that analyze gave to distribute');
}

export function requireHelpJob(job: unknown): void {
  requireShape(job, { moves: Array.isArray, pass: { control: 'object' } }, 'the job that solve gave to helpers.run');
}

export function requireMeasurements(list: unknown): void {
  requireShape(list, [{ bot: 'string', games: 'number', wins: 'number' }], 'a list of analyses');
}

export function requireSamples(list: unknown): void {
  requireShape(list, [{}], 'a list of samples');
  for (const { analyses } of list as Record<string, unknown>[]) requireMeasurements(analyses);
}
