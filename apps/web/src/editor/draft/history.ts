import type { Draft } from './draft.js';

const MAX_UNDO_STEPS = 200;

/** A stroke, or a spell of typing in one field. Each is told from the next by its identity. */
export interface Gesture {
  /** A refused change is thrown for the gesture's maker to explain, and not shown as a notice. */
  readonly showsRefusals?: boolean;
}

export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** What made the last change. Further changes by the same stroke or field join its undo step. */
  readonly gesture?: Gesture;
  /** The redo steps that the gesture dropped. */
  readonly dropped?: readonly Draft[];
}

export const startHistory = (draft: Draft): History => ({ past: [], draft, future: [] });

export function record(history: History, draft: Draft, gesture?: Gesture): History {
  if (draft === history.draft) return history;
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.draft].slice(-MAX_UNDO_STEPS);
  return { past, draft, future: [], gesture, dropped: continues ? history.dropped : history.future };
}

export function takeBack(history: History, gesture: Gesture): History {
  return history.gesture === gesture ? { ...undo(history), future: history.dropped ?? [] } : history;
}

export function undo(history: History): History {
  const { past, draft, future } = history;
  return past.length > 0
    ? { past: past.slice(0, -1), draft: past[past.length - 1], future: [draft, ...future] }
    : history;
}

export function redo(history: History): History {
  const { past, draft, future } = history;
  return future.length > 0 ? { past: [...past, draft], draft: future[0], future: future.slice(1) } : history;
}
