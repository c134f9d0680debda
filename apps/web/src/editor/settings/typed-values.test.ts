import { expect, test } from 'vitest';
import { makePercent, parsePercent } from './typed-values.js';

test('a percentage is the fraction that a file would spell', () => {
  expect(['7', '2.5 %', '.5', '', '100'].map(parsePercent)).toEqual([0.07, 0.025, 0.005, 0, 1]);
  expect([0.07, 0.29, 0].map(makePercent)).toEqual(['7', '29', '']);
  for (const text of ['101', '-1', 'half', '1e1', '2,5']) expect(() => parsePercent(text)).toThrow(RangeError);
});
