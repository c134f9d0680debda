import { asideName, readRecord, writeRecord } from './records.js';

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
  /** Whether something else, such as another tab, has changed the record since this store last loaded or saved it. */
  isStale(): boolean;
}

/** Reads a record's text, or throws the reason why it cannot. */
export function parseRecord<Value>(text: string, { version, read }: StoreFormat<Value>): Value {
  const record = JSON.parse(text);
  if (!Number.isInteger(record?.version)) throw new RangeError('it has no version');
  if (record.version > version) throw new RangeError('a newer release of Gemfall wrote it');
  return read(record.data, record.version);
}

export function decodeRecord<Value>(text: string | null, format: StoreFormat<Value>): Value | undefined {
  try {
    return text === null ? undefined : parseRecord(text, format);
  } catch {
    return undefined;
  }
}

/** One record in local storage, as `{ version, data }`. Keep records small and many: damage then costs only one. */
export function createStore<Value>(name: string, format: StoreFormat<Value>): Store<Value> {
  let lastSeen = readRecord(name);
  let lastWritten: string | null = null;

  function write(text: string | null): boolean {
    const stored = readRecord(name);
    lastSeen = stored;
    // What this release cannot read may be a newer one's, or mendable.
    if (stored !== null && stored !== lastWritten && decodeRecord(stored, format) === undefined)
      writeRecord(asideName(name), stored);
    lastSeen = text;
    lastWritten = text;
    return writeRecord(name, text);
  }

  return {
    load() {
      lastSeen = readRecord(name);
      return decodeRecord(lastSeen, format);
    },
    save: (data) => write(JSON.stringify({ version: format.version, data })),
    remove: () => void write(null),
    isStale: () => readRecord(name) !== lastSeen,
  };
}
