import { expect, it } from 'vitest';
import { rankOf } from './rank.js';

it.each([
  [0, 1, 0],
  [999, 1, 0.999],
  [1000, 2, 0],
  [4500, 3, 0.5],
  [45_000, 10, 0],
])('puts %i points at rank %i', (score, rank, share) => {
  expect(rankOf(score)).toEqual({ rank, share });
});
