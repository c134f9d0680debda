import type { GameState, Level } from '@gemfall/core';

/** A win earns one to three stars: by score where the level names scores, else by moves against par. */
export function starsEarned(
  { stars, par }: Level,
  { status, score, moves }: Pick<GameState, 'status' | 'score' | 'moves'>,
): number {
  if (status !== 'won') return 0;
  const earned =
    stars.length > 0 ? stars.filter((needed) => score >= needed).length : 3 - (moves.length - (par ?? Infinity));
  return Math.min(3, Math.max(1, earned));
}
