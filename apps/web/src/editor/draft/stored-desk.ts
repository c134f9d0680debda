import { makeLevel } from '@gemfall/core';
import { notify } from '../../app/notices.js';
import { DRAFT_PREFIX, newDraftId } from '../../storage/draft-names.js';
import { askToPersist, readRecord, writeRecord } from '../../storage/records.js';
import type { Store } from '../../storage/store.js';
import { Desk } from './desk.js';
import { blankDraft, type Draft, titleOf } from './draft.js';
import { type History, startHistory } from './history.js';
import { draftStore, listDrafts, loadDraft, openDraftId, type ShelvedDraft, type SoundDraft } from './shelf.js';

function placeOf(id: string): StoredDesk['place'] {
  openDraftId.setForTab(id);
  return { id, store: draftStore(id) };
}

const anyDraft = (): SoundDraft =>
  listDrafts().find((shelved) => 'draft' in shelved) ?? { id: newDraftId(), draft: blankDraft() };

function firstDraft(): SoundDraft {
  const id = openDraftId.ofTab() ?? openDraftId.ofAnyTab();
  const shelved = id === undefined ? undefined : loadDraft(id);
  if (shelved && 'draft' in shelved) return shelved;
  if (shelved) notify(`“${titleOf(shelved)}” needs mending before it can be opened. You will find it under Drafts.`);
  // A tab whose draft was never stored does not wander into another tab's.
  return openDraftId.ofTab() === null ? anyDraft() : { id: newDraftId(), draft: blankDraft() };
}

/** A desk for the browser's drafts. Every change is stored at once; the undo steps last until the page closes. */
export class StoredDesk extends Desk {
  private place: { readonly id: string; readonly store: Store<Draft> };

  constructor({ id, draft }: SoundDraft = firstDraft()) {
    super(draft);
    this.place = placeOf(id);
    this.edits$.subscribe((edited) => this.keep(edited));
  }

  get id(): string {
    return this.place.id;
  }

  /** The open draft, even if it has not been touched yet, and then the stored ones. */
  drafts(): ShelvedDraft[] {
    const { id, draft } = this;
    return [{ id, draft }, ...listDrafts().filter((shelved) => shelved.id !== id)];
  }

  /** Opens a draft as it is stored now, which may be newer than in any list. */
  open(id: string): void {
    const shelved = loadDraft(id);
    if (id === this.id || !shelved || !('draft' in shelved)) return;
    this.show(shelved);
    openDraftId.setForNewTabs(id);
  }

  /** Opens a level as a new draft, leaving the others as they are. Returns whether it reached the disk. */
  add(draft: Draft): boolean {
    const id = newDraftId();
    askToPersist();
    const isSaved = draftStore(id).save(makeLevel(draft));
    this.open(id);
    return isSaved;
  }

  /** Replaces a damaged draft, which is kept until its mended form is on the disk. */
  mend(id: string, draft: Draft): void {
    if (this.add(draft)) writeRecord(DRAFT_PREFIX + id, null);
  }

  remove(id: string): void {
    const shelved = loadDraft(id);
    const text = readRecord(DRAFT_PREFIX + id);
    writeRecord(DRAFT_PREFIX + id, null);
    if (id === this.id) this.show(anyDraft());
    if (!shelved) return;
    const bringBack = (): void => {
      // A tab that still had it open may have saved it again since.
      const freeId = loadDraft(id) ? newDraftId() : id;
      writeRecord(DRAFT_PREFIX + freeId, text);
      this.open(freeId);
    };
    const title = titleOf('draft' in shelved ? shelved.draft : shelved);
    notify(`Deleted “${title}”.`, { label: 'Bring back', run: bringBack });
  }

  /** Takes up another tab's changes to the open draft, and returns whether there were any. */
  refresh(): boolean {
    const { id, store } = this.place;
    if (!store.isStale()) return false;
    const stored = store.load();
    if (stored) this.receive(stored);
    // What this release cannot read is left for the newer one that wrote it, and work goes on in a copy.
    else if (loadDraft(id)) this.place = placeOf(newDraftId());
    return stored !== undefined;
  }

  protected override advance(step: (history: History) => History): void {
    // A step that was aimed at an outdated draft would overwrite the newer one.
    if (!this.refresh()) super.advance(step);
  }

  private keep(draft: Draft): void {
    askToPersist();
    this.place.store.save(makeLevel(draft));
    if (this.history$.value.past.length === 0) openDraftId.setForNewTabs(this.id);
  }

  private show({ id, draft }: SoundDraft): void {
    this.place = placeOf(id);
    this.history$.next(startHistory(draft));
  }
}

export const storedDesk = new StoredDesk();
