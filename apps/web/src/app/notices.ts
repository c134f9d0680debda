import { BehaviorSubject } from 'rxjs';

export interface Notice {
  readonly id: number;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Oldest first. */
export const notices$ = new BehaviorSubject<readonly Notice[]>([]);
let lastId = 0;

/**
 * Shows a short message over whatever screen is open, and has a screen reader say it. A plain one gives way to the
 * next; one with an action stays until it is used or dismissed.
 */
export function notify(text: string, action?: Notice['action']): void {
  const staying = notices$.value.filter(
    (notice) => notice.action && (notice.action !== action || notice.text !== text),
  );
  notices$.next([...staying, { id: ++lastId, text, action }]);
}

export function dismiss(notice: Notice): void {
  notices$.next(notices$.value.filter((other) => other !== notice));
}

/** Runs a notice's action, once at most. */
export function act(notice: Notice): void {
  if (!notices$.value.includes(notice)) return;
  dismiss(notice);
  notice.action?.run();
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
