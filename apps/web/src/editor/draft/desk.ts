import { makeLevel } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import { notify } from '../../app/notices.js';
import { blankDraft, type Draft, titleOf } from './draft.js';
import { type History, record, redo, startHistory, undo } from './history.js';
import {
  freeSlot,
  lastOpened,
  listDrafts,
  loadDraft,
  MAX_DRAFTS,
  removeDraft,
  type ShelvedDraft,
  saveDraft,
} from './shelf.js';

export interface OpenDraft {
  readonly slot: number;
  readonly history: History;
}

function firstDraft(): OpenDraft {
  const slot = lastOpened.load() ?? 1;
  const draft = loadDraft(slot);
  const found = draft ? { slot, draft } : (listDrafts()[0] ?? { slot: 1, draft: blankDraft() });
  return { slot: found.slot, history: startHistory(found.draft) };
}

/** The draft being edited. Every change is stored at once; the undo steps last until the page closes. */
export class Desk {
  readonly open$ = new BehaviorSubject<OpenDraft>(firstDraft());

  /** Changes with the same `gesture` in a row are undone together. */
  edit(change: Partial<Draft> | ((draft: Draft) => Draft), gesture?: unknown): void {
    this.advance((history) => {
      const { draft } = history;
      return record(history, typeof change === 'function' ? change(draft) : { ...draft, ...change }, gesture);
    });
  }

  undo(): void {
    this.advance(undo);
  }

  redo(): void {
    this.advance(redo);
  }

  /** The stored drafts, and the open one even if it has not been touched yet. */
  drafts(): ShelvedDraft[] {
    const { slot, history } = this.open$.value;
    const others = listDrafts().filter((shelved) => shelved.slot !== slot);
    return [{ slot, draft: history.draft }, ...others];
  }

  open({ slot, draft }: ShelvedDraft): void {
    lastOpened.save(slot);
    this.open$.next({ slot, history: startHistory(draft) });
  }

  /** Opens a level as a new draft, leaving the others as they are. Returns whether there was room. */
  add(draft: Draft): boolean {
    const slot = freeSlot();
    if (slot === undefined) {
      notify(`There are already ${MAX_DRAFTS} drafts. Delete one to make room.`);
      return false;
    }
    saveDraft(slot, draft);
    this.open({ slot, draft });
    return true;
  }

  remove({ slot, draft }: ShelvedDraft): void {
    removeDraft(slot);
    if (slot === this.open$.value.slot) this.open$.next(firstDraft());
    notify(`Deleted “${titleOf(draft)}”.`, { label: 'Bring back', run: () => this.add(draft) });
  }

  /** Takes up another tab's changes to the open draft, so that the next edit here does not overwrite them. */
  refresh(): void {
    const stored = loadDraft(this.open$.value.slot);
    const { slot, history } = this.open$.value;
    if (stored && JSON.stringify(makeLevel(stored)) !== JSON.stringify(makeLevel(history.draft)))
      this.open$.next({ slot, history: record(history, stored) });
  }

  private advance(step: (history: History) => History): void {
    const { slot, history } = this.open$.value;
    const next = step(history);
    if (next === history) return;
    saveDraft(slot, next.draft);
    this.open$.next({ slot, history: next });
  }
}

export const desk = new Desk();
