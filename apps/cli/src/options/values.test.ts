import { expect, test } from 'vitest';
import { legend, seconds, wholeNumber } from './values.js';

test('numbers may be grouped or have an exponent', () => {
  expect(['20000', '20_000', '2e4'].map(wholeNumber(1))).toEqual([20_000, 20_000, 20_000]);
});

test.each(['', ' ', '0', '-1', '1.5', '10k', '1,000', 'Infinity'])('%j is not a count', (text) => {
  expect(() => wholeNumber(1)(text)).toThrow('a whole number of 1 or more');
});

test.each(['0', '5s', 'Infinity'])('%j is not a time', (text) => {
  expect(() => seconds(text)).toThrow('seconds above 0');
});

test('a legend adds to an earlier one, and its symbols may be punctuation', () => {
  expect(legend('red=R, ==S,b=B+', { a: 'G' })).toEqual({ a: 'G', red: 'R', '=': 'S', b: 'B+' });
});
