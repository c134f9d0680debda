import { type LevelFile, makeLevel } from '@gemfall/core';
import { createStore, type Store } from '../../storage/store.js';
import { type Draft, parseDraft } from './draft.js';

export const MAX_DRAFTS = 100;

/** Each draft has a numbered record and there is no index, so damage to one record never hides another. */
const SLOTS = Array.from({ length: MAX_DRAFTS }, (_, index) => index + 1);

const stores = new Map<number, Store<Draft>>(
  SLOTS.map((slot) => [
    slot,
    createStore(`draft:${slot}`, { version: 1, read: (data) => parseDraft(data as LevelFile) }),
  ]),
);

export const lastOpened = createStore('open-draft', {
  version: 1,
  read: (slot) => SLOTS.find((known) => known === slot),
});

export interface ShelvedDraft {
  readonly slot: number;
  readonly draft: Draft;
}

export const loadDraft = (slot: number): Draft | undefined => stores.get(slot)?.load();
export const saveDraft = (slot: number, draft: Draft): void => void stores.get(slot)?.save(makeLevel(draft));
export const removeDraft = (slot: number): void => stores.get(slot)?.remove();
export const freeSlot = (): number | undefined => SLOTS.find((slot) => !loadDraft(slot));

export function listDrafts(): ShelvedDraft[] {
  return SLOTS.flatMap((slot) => {
    const draft = loadDraft(slot);
    return draft ? [{ slot, draft }] : [];
  });
}
