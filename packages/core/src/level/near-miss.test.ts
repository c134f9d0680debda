import { expect, it } from 'vitest';
import { parseLevel } from '../index.js';
import { refusalOf } from '../testing/refusal.js';
import { nearMiss } from './fault.js';

const known = ['goals', 'moves', 'colors', 'purple', 'red', 'freeSwaps'];

it.each([
  ['gaols', 'goals'],
  ['rde', 'red'],
  ['colour', 'colors'],
  ['free_swap', 'freeSwaps'],
  ['portals', undefined],
  ['apple', undefined],
  ['holes', undefined],
  ['', undefined],
])('takes %j for %j', (typed, meant) => expect(nearMiss(typed, known)).toBe(meant));

it('lists a short choice when nothing is near', () => {
  expect(refusalOf(() => parseLevel({ board: 'R', colors: { apple: 1 } }))).toBe(
    'colors: unknown name "apple"; use one of red, blue, green, yellow, purple, orange, white, cyan',
  );
  expect(refusalOf(() => parseLevel({ board: 'R', level_number: 2 }))).toBe('unknown key "level_number"');
});
