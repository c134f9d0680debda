import { BehaviorSubject } from 'rxjs';
import { notify } from '../app/notices.js';

const PREFIX = 'gemfall:';

/** What the browser refused to keep, by name; null stands for a removal. */
const unsaved = new Map<string, string | null>();
let hasWarned = false;

/** Counts changes to any record, made in this tab or another. */
export const revision$ = new BehaviorSubject(0);

const announce = (): void => revision$.next(revision$.value + 1);

function attempt<Result>(use: () => Result, refused: Result): Result {
  try {
    return use();
  } catch {
    return refused;
  }
}

export function readRecord(name: string): string | null {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  return attempt(() => localStorage.getItem(PREFIX + name), null);
}

export function recordNames(start = ''): string[] {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...names].filter((name) => name.startsWith(start) && readRecord(name) !== null);
}

export const isUnsaved = (name: string): boolean => unsaved.has(name);

function reachesDisk(name: string, text: string | null): boolean {
  return attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  }, false);
}

/** Writes a record, or removes it for null, and returns whether that reached the disk. If not, it waits in memory. */
export function writeRecord(name: string, text: string | null): boolean {
  unsaved.delete(name);
  // A record that is being set aside must be safe before the original goes.
  const write = (key: string, value: string | null): boolean => !unsaved.get(asideName(key)) && reachesDisk(key, value);
  if (!write(name, text)) unsaved.set(name, text);
  // This write may have made room for earlier ones.
  else for (const [key, value] of unsaved) if (write(key, value)) unsaved.delete(key);
  if (unsaved.size > 0 && !hasWarned)
    notify('Storage is full or turned off, so new progress will last only until you close this page.');
  hasWarned = unsaved.size > 0;
  announce();
  return !unsaved.has(name);
}

/** Where an unreadable record goes before it is replaced. */
export const asideName = (name: string): string => `${name}:unreadable`;

/** A value of this tab's own, which survives a reload. */
export const tabValue = {
  get: (name: string): string | null => attempt(() => sessionStorage.getItem(PREFIX + name), null),
  set: (name: string, text: string): void => attempt(() => sessionStorage.setItem(PREFIX + name, text), undefined),
};

let hasAsked = false;

/** Asks the browser not to evict the records. Some browsers ask the user, so call it once there is work to lose. */
export function askToPersist(): void {
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) unsaved.delete(key.slice(PREFIX.length));
    announce();
  });
  // A page that was frozen, or kept for the Back button, has missed events.
  document.addEventListener('visibilitychange', announce);
}
