import * as v from 'valibot';
import { askToPersist, recordNames } from './records.js';
import { createStore, type StoreFormat } from './store.js';

const resultSchema = v.object({ stars: v.picklist([0, 1, 2, 3]), score: v.number() });

/** The best a player has done on a level. No stars means it has not been won. */
export interface Result {
  readonly stars: number;
  readonly score: number;
}

export const RESULT_PREFIX = 'result:';
export const RESULT_FORMAT: StoreFormat<Result> = { version: 1, read: (data) => v.parse(resultSchema, data) };

export function bestResult(levelId: string): Result {
  return createStore(RESULT_PREFIX + levelId, RESULT_FORMAT).load() ?? { stars: 0, score: 0 };
}

export const totalStars = (): number =>
  recordNames(RESULT_PREFIX).reduce((sum, name) => sum + bestResult(name.slice(RESULT_PREFIX.length)).stars, 0);

/** Returns whether it improved on the best. */
export function recordResult(levelId: string, { stars, score }: Result): boolean {
  const best = bestResult(levelId);
  if (stars <= best.stars && score <= best.score) return false;
  askToPersist();
  const store = createStore(RESULT_PREFIX + levelId, RESULT_FORMAT);
  store.save({ stars: Math.max(stars, best.stars), score: Math.max(score, best.score) });
  return true;
}
