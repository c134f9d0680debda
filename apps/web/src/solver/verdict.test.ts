import { expect, it } from 'vitest';
import { verdictOf } from './verdict.js';

const found = {
  status: 'solved',
  moves: ['a1-a2', 'b1-b2', 'c1-c2'],
  optimal: false,
  lowerBound: 2,
  score: 1200,
  usedSeed: true,
};

it('does not call a solution proved when the search stopped early', () => {
  expect(verdictOf({ ...found, reason: 'time' }, false)).toEqual({
    headline: 'Wins in 3 moves',
    isProved: false,
    detail:
      'Time ran out. A win takes at least 2 moves. It used the level’s seed, so it knew refills that you cannot see.',
  });
});

it('tells giving up from a proof that there is no win', () => {
  const nothing = { ...found, moves: [], usedSeed: false };
  expect(verdictOf({ ...nothing, status: 'unknown', reason: 'memory' }, false)).toMatchObject({
    headline: 'No answer found',
    isProved: false,
  });
  expect(verdictOf({ ...nothing, status: 'unsolvable' }, false)).toEqual({
    headline: 'It cannot be won',
    isProved: true,
    detail: 'No line of play wins. It used nothing that you cannot see.',
  });
});

it('speaks of points where the level has no goal', () => {
  const { headline, detail } = verdictOf({ ...found, optimal: true }, true);
  expect(headline).toBe('1,200 points after 3 moves');
  expect(detail).toMatch(/^No line scores more\./);
});
