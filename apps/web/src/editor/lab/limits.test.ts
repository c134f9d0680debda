import { expect, test } from 'vitest';
import { adviseLimit } from './limits.js';

const advise = (winRateByMoves, suggestedMoves, limit) =>
  adviseLimit({ winRateByMoves, suggestedMoves, targetWinRate: 0.6 }, limit);

test('a curve that levels off below the target offers the limit where it does', () => {
  const curve = [0, 0, 0.1, 0.3, 0.39, ...Array(200).fill(0.39), 0.4];
  expect(advise(curve, null, 2)).toEqual({ rates: curve.slice(0, 7), moves: 4, rate: 0.39, reachesTarget: false });
});

test('with no win there is a flat curve up to the limit, and no offer', () => {
  expect(advise([0], null, 3)).toMatchObject({ rates: [0, 0, 0, 0], moves: null });
  expect(advise([0, 1], 1, 1_000_000).rates).toHaveLength(101);
});
