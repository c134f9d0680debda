import type { Goal, Level } from '@gemfall/core';
import { checkLevel } from '../check/check-level.js';

export const countOf = (goal: Goal): number | undefined => ('count' in goal ? goal.count : undefined);

export const withCount = (goal: Goal, count: number): Goal => ({ ...goal, count }) as Goal;

/** The highest count that a level can supply a goal with, as far as `checkLevel` knows. Infinity if above `ceiling`. */
export function supplyFor(level: Level, goal: Goal, ceiling: number): number {
  const isShort = (count: number): boolean =>
    checkLevel({ ...level, goals: [withCount(goal, count)] }).some(
      ({ code, severity }) => code === 'short-supply' && severity === 'error',
    );
  let [enough, short] = [0, Math.ceil(ceiling) + 1];
  if (countOf(goal) === undefined || goal.type === 'score' || !isShort(short)) return Number.POSITIVE_INFINITY;
  while (short - enough > 1) {
    const middle = Math.floor((enough + short) / 2);
    if (isShort(middle)) short = middle;
    else enough = middle;
  }
  return enough;
}
