import * as v from 'valibot';
import { messageOf } from '../../app/notices.js';
import { DRAFT_PREFIX } from '../../storage/draft-names.js';
import { isUnsaved, readRecord, recordNames, tabValue } from '../../storage/records.js';
import { createStore, parseRecord, type Store, type StoreFormat } from '../../storage/store.js';
import { type Draft, parseDraft } from './draft.js';

/** In version 1, a draft that named no seed was played with seed 0. */
const upgraded = (data: unknown, version: unknown): unknown =>
  version === 1 ? { seed: 0, ...(data as object) } : data;

const DRAFT_FORMAT: StoreFormat<Draft> = { version: 2, read: (data, version) => parseDraft(upgraded(data, version)) };
const OPEN_DRAFT = 'open-draft';

export interface SoundDraft {
  readonly id: string;
  readonly draft: Draft;
}

/** A stored draft that cannot be opened as it is. */
export interface DamagedDraft {
  readonly id: string;
  readonly name: string;
  readonly fault: string;
  /** Its level data if that can be told apart, or else the whole record. */
  readonly text: string;
}

export type ShelvedDraft = SoundDraft | DamagedDraft;

export const draftStore = (id: string): Store<Draft> => createStore(DRAFT_PREFIX + id, DRAFT_FORMAT);

const remainsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.optional(v.unknown()),
    data: v.looseObject({ name: v.fallback(v.optional(v.string()), undefined) }),
  }),
);

export function loadDraft(id: string): ShelvedDraft | undefined {
  const text = readRecord(DRAFT_PREFIX + id);
  if (text === null) return undefined;
  try {
    return { id, draft: parseRecord(text, DRAFT_FORMAT) };
  } catch (error) {
    const remains = v.safeParse(remainsSchema, text);
    if (!remains.success) return { id, name: '', fault: messageOf(error), text };
    const { data, version } = remains.output;
    return {
      id,
      name: data.name ?? '',
      fault: messageOf(error),
      text: JSON.stringify(upgraded(data, version), null, 2),
    };
  }
}

/** Oldest first, with those that were set aside as unreadable. */
export function listDrafts(): ShelvedDraft[] {
  return recordNames(DRAFT_PREFIX)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .flatMap((name) => loadDraft(name.slice(DRAFT_PREFIX.length)) ?? []);
}

export const isDraftUnsaved = (id: string): boolean => isUnsaved(DRAFT_PREFIX + id);
export const hasUnsavedDrafts = (): boolean => recordNames(DRAFT_PREFIX).some(isUnsaved);

/** Version 1 held a slot number, which is now that draft's id. */
const lastOpened = createStore(OPEN_DRAFT, {
  version: 2,
  read: (id) => String(v.parse(v.union([v.string(), v.number()]), id)),
});

/** Each tab stays on its own draft, and a new tab starts on the one that was opened last. */
export const openDraftId = {
  ofTab: (): string | null => tabValue.get(OPEN_DRAFT),
  ofAnyTab: (): string | undefined => lastOpened.load(),
  setForTab: (id: string): void => tabValue.set(OPEN_DRAFT, id),
  setForNewTabs: (id: string): void => void lastOpened.save(id),
};
