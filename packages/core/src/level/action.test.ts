import { describe, expect, it } from 'vitest';
import { isBooster, makeAction, parseAction, parseActions } from '../index.js';
import { refusalOf } from '../testing/refusal.js';

const [c3, c4] = [2, 3].map((row) => ({ row, column: 2 }));

describe('actions', () => {
  it.each([
    ['c3-c4', { from: c3, to: c4 }],
    ['c3', { from: c3, to: c3 }],
    ['hit@c3', { type: 'hit', at: c3 }],
    ['free@c3-c4', { type: 'free', from: c3, to: c4 }],
    ['rowLaser@c3', { type: 'special', special: 'rowLaser', at: c3 }],
    ['big-Bomb2@any', { type: 'special', special: 'big-Bomb2', at: 'any' }],
    ['shuffle', { type: 'shuffle' }],
    ['moves+5', { type: 'moves', count: 5 }],
  ])('reads and writes %s', (text, action) => {
    expect(parseAction(text)).toEqual(action);
    expect(makeAction(parseAction(text))).toBe(text);
    expect(isBooster(parseAction(text))).toBe('type' in action);
  });

  it('reads a list in any letter case', () => {
    expect(parseActions(' HIT@C3, rowlaser@ANY;Shuffle\nC3').map(makeAction).join(' ')).toBe(
      'hit@c3 rowLaser@any shuffle c3',
    );
  });

  it.each([
    'hit@any',
    'hit@c3-c4',
    'free@c3',
    'free@c3-c4-c5',
    '@c3',
    'bomb@',
    'moves+0',
    'moves+1000001',
    'moves',
    'shuffles',
  ])('refuses %s', (text) => expect(refusalOf(() => parseAction(text))).toContain(`"${text}" is not a booster`));
});
