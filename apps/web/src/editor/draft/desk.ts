import { makeLevel } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import { messageOf, notify } from '../../app/notices.js';
import { DRAFT_PREFIX, newDraftId } from '../../storage/draft-names.js';
import { askToPersist, readRecord, writeRecord } from '../../storage/records.js';
import type { Store } from '../../storage/store.js';
import { blankDraft, type Draft, requireStorable, titleOf } from './draft.js';
import { type Gesture, type History, record, redo, startHistory, takeBack, undo } from './history.js';
import { draftStore, listDrafts, loadDraft, openDraftId, type ShelvedDraft, type SoundDraft } from './shelf.js';

export interface OpenDraft {
  readonly id: string;
  readonly store: Store<Draft>;
  readonly history: History;
}

function opened({ id, draft }: SoundDraft): OpenDraft {
  openDraftId.setForTab(id);
  return { id, store: draftStore(id), history: startHistory(draft) };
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

/** The draft being edited. Every change is stored at once; the undo steps last until the page closes. */
export class Desk {
  readonly open$ = new BehaviorSubject<OpenDraft>(opened(firstDraft()));

  /** Changes with the same `gesture` in a row are undone together. One that would not survive a reload is refused. */
  edit(change: Partial<Draft> | ((draft: Draft) => Draft), gesture?: Gesture): void {
    this.advance((history) => {
      try {
        const next = typeof change === 'function' ? change(history.draft) : { ...history.draft, ...change };
        requireStorable(next);
        return record(history, next, gesture);
      } catch (error) {
        if (gesture?.showsRefusals) throw error;
        notify(`Not changed: ${messageOf(error)}.`);
        return history;
      }
    });
  }

  /** Drops what a gesture has done so far, leaving no undo step. */
  takeBack(gesture: Gesture): void {
    this.advance((history) => takeBack(history, gesture));
  }

  undo(): void {
    this.advance(undo);
  }

  redo(): void {
    this.advance(redo);
  }

  /** The open draft, even if it has not been touched yet, and then the stored ones. */
  drafts(): ShelvedDraft[] {
    const { id, history } = this.open$.value;
    return [{ id, draft: history.draft }, ...listDrafts().filter((shelved) => shelved.id !== id)];
  }

  /** Opens a draft as it is stored now, which may be newer than in any list. */
  open(id: string): void {
    const shelved = loadDraft(id);
    if (id === this.open$.value.id || !shelved || !('draft' in shelved)) return;
    this.open$.next(opened(shelved));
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
    if (id === this.open$.value.id) this.open$.next(opened(anyDraft()));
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
    const { id, store, history } = this.open$.value;
    if (!store.isStale()) return false;
    const stored = store.load();
    if (stored) this.open$.next({ id, store, history: record(history, stored) });
    // What this release cannot read is left for the newer one that wrote it, and work goes on in a copy.
    else if (loadDraft(id)) this.open$.next({ ...opened({ id: newDraftId(), draft: history.draft }), history });
    return stored !== undefined;
  }

  private advance(step: (history: History) => History): void {
    // A step that was aimed at an outdated draft would overwrite the newer one.
    if (this.refresh()) return;
    const { id, store, history } = this.open$.value;
    const next = step(history);
    if (next === history) return;
    askToPersist();
    store.save(makeLevel(next.draft));
    this.open$.next({ id, store, history: next });
    if (history.past.length === 0) openDraftId.setForNewTabs(id);
  }
}

export const desk = new Desk();
