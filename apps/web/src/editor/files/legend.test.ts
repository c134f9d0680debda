import { expect, test } from 'vitest';
import { parseLegend } from './legend.js';

test('a legend is read however its pairs are split', () => {
  for (const text of ['apple=R,#=X2,==?(9)', ' apple = R;\n# = X2  ==?(9), '])
    expect(parseLegend(text)).toEqual({ apple: 'R', '#': 'X2', '=': '?(9)' });
  expect(parseLegend(' ')).toEqual({});
});

test('what is not a pair, or gives a symbol two meanings, is refused', () => {
  expect(() => parseLegend('a=R, plum')).toThrow('at “plum”');
  expect(() => parseLegend('a=R a=B')).toThrow('“a” is given two meanings');
});
