import { expect, it } from 'vitest';
import { starsEarned } from './rating.js';

const byScore = { stars: [100, 200, 300], par: null };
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
