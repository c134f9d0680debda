import { createContext, use } from 'react';
import { BehaviorSubject, Subject } from 'rxjs';
import { notify } from '../../app/notices.js';
import { type Draft, requireStorable } from './draft.js';
import { type Gesture, type History, record, redo, startHistory, takeBack, undo } from './history.js';
import { explainRefusal } from './refusals.js';

/** The draft being edited, with its undo steps. */
export class Desk {
  readonly history$: BehaviorSubject<History>;
  /** The draft after each edit, undo and redo. */
  readonly edits$ = new Subject<Draft>();

  constructor(draft: Draft) {
    this.history$ = new BehaviorSubject(startHistory(draft));
  }

  get draft(): Draft {
    return this.history$.value.draft;
  }

  /** Changes with the same `gesture` in a row are undone together. One that could not be read back is refused. */
  edit(change: Partial<Draft> | ((draft: Draft) => Draft), gesture?: Gesture): void {
    this.advance((history) => {
      let next = history.draft;
      try {
        next = typeof change === 'function' ? change(history.draft) : { ...history.draft, ...change };
        requireStorable(next);
        return record(history, next, gesture);
      } catch (error) {
        const reason = explainRefusal(error, next);
        if (gesture?.showsRefusals) throw new RangeError(reason);
        notify(`Not changed: ${reason}.`);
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

  /** Takes up a change that was made elsewhere, as an undo step. */
  receive(draft: Draft): void {
    this.history$.next(record(this.history$.value, draft));
  }

  protected advance(step: (history: History) => History): void {
    const next = step(this.history$.value);
    if (next === this.history$.value) return;
    this.edits$.next(next.draft);
    this.history$.next(next);
  }
}

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = (): Desk => use(DeskContext) as Desk;
