import { expect, it } from 'vitest';
import { meterShare, nextStar, starsEarned } from './rating.js';

const byScore = { stars: [100, 200, 300], par: null, rules: {} };
const byPar = { stars: [], par: 4 };

it.each([
  [byScore, 'won', 99, 5, 1],
  [byScore, 'won', 200, 5, 2],
  [byScore, 'won', 900, 5, 3],
  [byScore, 'lost', 900, 5, 0],
  [byPar, 'won', 0, 4, 3],
  [byPar, 'won', 0, 5, 2],
  [byPar, 'won', 0, 9, 1],
  [{ stars: [], par: null }, 'won', 0, 9, 3],
])('rates %j, %s with %i points in %i moves, at %i stars', (level, status, score, moves, stars) => {
  expect(starsEarned(level, { status, score, moves: Array(moves).fill('a1-a2') })).toBe(stars);
});

const withFinale = { ...byScore, moves: 9, rules: { finale: true, scoring: { spareMove: 500 } } };

it.each([
  [byScore, 40, 5, '160 more points for a second star.'],
  [withFinale, 299, 5, '1 more point for a third star. Each spare move earns 500.'],
  [byScore, 300, 5, undefined],
  [{ ...byScore, stars: [100] }, 300, 5, undefined],
  [byPar, 0, 9, 'Win in 5 moves for a second star.'],
  [byPar, 0, 5, 'Win in 4 moves for a third star.'],
])('says what the next star needs, case %#', (level, score, moves, text) => {
  expect(nextStar(level, { status: 'won', score, moves: Array(moves).fill('a1-a2') })).toBe(text);
});

it('does not count boosters against par', () => {
  const moves = ['rainbow@any', 'a1-a2', 'hit@c3', 'b2', 'shuffle', 'free@a1-a2', 'a1-a2', 'moves+5', 'a1-a2'];
  expect(starsEarned(byPar, { status: 'won', score: 0, moves })).toBe(3);
});

it('fills the meter by thirds, however close the stars’ scores are', () => {
  const shares = [0, 1000, 2000, 2050, 2100, 9000].map((score) => 6 * meterShare(score, [2000, 2100, 2500]));
  expect(shares).toEqual([0, 1, 2, 3, 4, 6]);
});
