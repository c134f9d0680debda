import * as v from 'valibot';
import { createStore, type Store } from './store.js';

const resultSchema = v.object({ stars: v.picklist([0, 1, 2, 3]), score: v.number() });

/** The best a player has done on a level. No stars means it has not been won. */
export interface Result {
  readonly stars: number;
  readonly score: number;
}

const storeOf = (levelId: string): Store<Result> =>
  createStore(`result:${levelId}`, { version: 1, read: (data) => v.parse(resultSchema, data) });

export function bestResult(levelId: string): Result {
  return storeOf(levelId).load() ?? { stars: 0, score: 0 };
}

export function recordResult(levelId: string, { stars, score }: Result): void {
  const best = bestResult(levelId);
  if (stars > best.stars || score > best.score)
    storeOf(levelId).save({ stars: Math.max(stars, best.stars), score: Math.max(score, best.score) });
}
