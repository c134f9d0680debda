import type { Game } from '@gemfall/core';
import { pairwise, type Subscription } from 'rxjs';
import { totalStars } from '../storage/results.js';
import { keepSpent, spentBoosters } from '../storage/spent-boosters.js';
import { type BoosterCounts, boostersIn, countEach, earnedBetween, tally } from './boosters.js';

/** Where a game's boosters come from. Free ones are for games whose result is not kept. */
export type Supply = 'earned' | 'free' | 'none';

export const earnedBoosters = (): BoosterCounts => tally(earnedBetween(0, totalStars()));

export function boostersInStock(supply: Supply): BoosterCounts {
  if (supply !== 'earned') return countEach(() => (supply === 'free' ? Infinity : 0));
  const [earned, spent] = [earnedBoosters(), spentBoosters()];
  return countEach((name) => Math.max(0, earned[name] - spent[name]));
}

/** Spends each booster as it is played. Undo gives it back, unless it has helped to win. */
export function chargeForBoosters(game: Game): Subscription {
  let hasWon = false;
  return game.state$.pipe(pairwise()).subscribe(([earlier, later]) => {
    hasWon ||= earlier.status === 'won';
    const [before, after] = [earlier, later].map(({ moves }) => boostersIn(moves));
    if (after.length === before.length || (hasWon && after.length < before.length)) return;
    const [spent, had, has] = [spentBoosters(), tally(before), tally(after)];
    keepSpent(countEach((name) => Math.max(0, spent[name] + has[name] - had[name])));
  });
}
