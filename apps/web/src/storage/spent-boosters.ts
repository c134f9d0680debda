import * as v from 'valibot';
import { type BoosterCounts, countEach } from '../boosters/boosters.js';
import { createStore, type Store, type StoreFormat } from './store.js';

const countsSchema = v.record(v.string(), v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0));

/** Only spending is stored. What was earned follows from the stars, so no tab or backup can earn it twice. */
export const SPENT_RECORD = 'boosters';
export const SPENT_FORMAT: StoreFormat<BoosterCounts> = {
  version: 1,
  read(data) {
    const { spent } = v.parse(v.object({ spent: countsSchema }), data);
    return countEach((name) => spent[name] ?? 0);
  },
};

const store = (): Store<BoosterCounts> => createStore(SPENT_RECORD, SPENT_FORMAT);

export const spentBoosters = (): BoosterCounts => store().load() ?? countEach(() => 0);

export function keepSpent(spent: BoosterCounts): void {
  store().save({ spent });
}
