import { notify } from '../app/notices.js';

export interface StoreFormat<Value> {
  /** Raise it when the form of the data changes, and keep reading the older ones in `read`. */
  readonly version: number;
  /** Checks stored data of this or an older version. It throws if there is nothing it can use. */
  readonly read: (data: unknown, version: number) => Value;
}

export interface Store<Value> {
  /** Undefined if there is nothing readable. It never throws. */
  load(): Value | undefined;
  /** Takes plain JSON, and returns whether it reached the disk. If not, it lasts until the page closes. */
  save(data: unknown): boolean;
  remove(): void;
}

const PREFIX = 'gemfall:';

/** What the browser refused to keep; null stands for a removal. */
const unsaved = new Map<string, string | null>();
let hasWarned = false;

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function warnOnce(): void {
  if (hasWarned) return;
  hasWarned = true;
  notify('Storage is full or turned off, so new progress will last only until you close this page.');
}

/** One record in local storage, as `{ version, data }`. Keep records small and many: damage then costs only one. */
export function createStore<Value>(name: string, { version, read }: StoreFormat<Value>): Store<Value> {
  const key = PREFIX + name;
  let lastWritten: string | null = null;

  function decode(text: string | null): Value | undefined {
    try {
      const record = JSON.parse(text ?? '');
      return Number.isInteger(record.version) && record.version <= version
        ? read(record.data, record.version)
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** What this release cannot read may be a newer one's, or mendable, so it is set aside before being replaced. */
  function setAsideUnreadable(): void {
    const stored = readText(key);
    if (stored !== null && stored !== lastWritten && decode(stored) === undefined)
      localStorage.setItem(`${key}:unreadable`, stored);
  }

  function write(text: string | null): boolean {
    try {
      setAsideUnreadable();
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      lastWritten = text;
      unsaved.delete(key);
      return true;
    } catch {
      unsaved.set(key, text);
      warnOnce();
      return false;
    }
  }

  return {
    load: () => decode(unsaved.has(key) ? (unsaved.get(key) ?? null) : readText(key)),
    save: (data) => write(JSON.stringify({ version, data })),
    remove: () => void write(null),
  };
}
