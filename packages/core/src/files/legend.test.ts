import { expect, test } from 'vitest';
import { parseLegend } from './index.js';

test.each(['apple=R,#=X2,==?(9)', ' apple = R;\n# = X2  ==?(9), '])('the legend %j is read', (text) => {
  expect(parseLegend(text)).toEqual({ apple: 'R', '#': 'X2', '=': '?(9)' });
});

test.each([
  ['a=R, plum', 'at "plum"'],
  ['a=', 'at "a="'],
  ['a=R a=B', '"a" is given two meanings'],
])('the legend %j is refused', (text, cause) => expect(() => parseLegend(text)).toThrow(cause));
