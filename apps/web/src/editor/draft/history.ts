import type { Draft } from './draft.js';

const MAX_UNDO_STEPS = 200;

export interface History {
  readonly past: readonly Draft[];
  readonly draft: Draft;
  readonly future: readonly Draft[];
  /** What made the last change. Further changes by the same stroke or field join its undo step. */
  readonly gesture?: unknown;
}

export const startHistory = (draft: Draft): History => ({ past: [], draft, future: [] });

export function record(history: History, draft: Draft, gesture?: unknown): History {
  if (draft === history.draft) return history;
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.draft].slice(-MAX_UNDO_STEPS);
  return { past, draft, future: [], gesture };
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
