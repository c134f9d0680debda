import * as v from 'valibot';
import { createStore, type Store, type StoreFormat } from './store.js';

export const SEEN_RECORD = 'seen';
export const SEEN_FORMAT: StoreFormat<string[]> = { version: 1, read: (data) => v.parse(v.array(v.string()), data) };

const store = (): Store<string[]> => createStore(SEEN_RECORD, SEEN_FORMAT);

/** The names of the specials, blockers and fittings that have been explained to the player. */
export const lessonsSeen = (): string[] => store().load() ?? [];

export function markSeen(names: readonly string[]): void {
  const seen = lessonsSeen();
  if (names.some((name) => !seen.includes(name))) store().save([...new Set([...seen, ...names])]);
}
