import { BehaviorSubject } from 'rxjs';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const notice$ = new BehaviorSubject<Notice | null>(null);

/** Shows a short message over whatever screen is open, and has a screen reader say it. */
export function notify(text: string, action?: Notice['action']): void {
  notice$.next({ text, action });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
