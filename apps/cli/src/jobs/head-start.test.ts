import { availableParallelism } from 'node:os';
import { expect, it } from 'vitest';
import { expectedThreads } from './head-start.js';

it.each([
  ['analyze levels', availableParallelism() - 1],
  ['analyze levels --jobs 4', 3],
  ['compare old new --jobs=3 --games 10', 2],
  ['tune levels -j2', 1],
  ['analyze levels -j 1', 0],
  ['analyze levels --jobs many', 0],
  ['analyze levels --jobs 100000', 0],
  ['analyze levels --jobs 4 --queue redis://localhost', 0],
  ['analyze --jobs 4 --help', 0],
  ['solve levels --jobs 4', 0],
  ['', 0],
])('expects `gemfall %s` to use %i threads beside the main one', (line, threads) => {
  expect(expectedThreads(line.split(' '))).toBe(threads);
});
