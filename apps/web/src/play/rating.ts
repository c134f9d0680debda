import type { GameState, Level } from '@gemfall/core';
import { counted } from '../board/describe.js';
import { movesPlayed } from '../boosters/boosters.js';

type Ending = Pick<GameState, 'status' | 'score' | 'moves'>;

/** A win earns one to three stars: by score where the level names scores, else by moves against par. */
export function starsEarned({ stars, par }: Level, state: Ending): number {
  if (state.status !== 'won') return 0;
  const earned =
    stars.length > 0
      ? stars.filter((needed) => state.score >= needed).length
      : 3 - (movesPlayed(state) - (par ?? Infinity));
  return Math.min(3, Math.max(1, earned));
}

/** What a win would have needed for one more star, if there is one to earn. */
export function nextStar(level: Level, state: Ending): string | undefined {
  const earned = starsEarned(level, state);
  if (earned === 0 || earned === 3) return undefined;
  const { stars, par, rules } = level;
  const star = earned === 1 ? 'second' : 'third';
  if (stars.length === 0) return `Win in ${counted((par ?? 0) + 2 - earned, 'move')} for a ${star} star.`;
  if (stars[earned] === undefined) return undefined;
  const spare = rules.finale && level.moves !== null ? ` Each spare move earns ${rules.scoring.spareMove}.` : '';
  return `${counted(stars[earned] - state.score, 'more point')} for a ${star} star.${spare}`;
}

/** How full the star meter is. Its stars stand evenly apart, however close their scores are. */
export function meterShare(score: number, stars: readonly number[]): number {
  const next = stars.findIndex((needed) => score < needed);
  if (next < 0) return 1;
  const last = stars[next - 1] ?? 0;
  return (next + Math.max(0, score - last) / (stars[next] - last)) / stars.length;
}
