import type { LevelFile } from '@gemfall/core';
import * as v from 'valibot';
import { recordNames, tabValue } from '../../storage/records.js';
import { createStore, type Store } from '../../storage/store.js';
import type { Edit } from '../protocol.js';

/** An edit that has not reached the disk, with the file as it was when the edit began. */
export type Unsaved = Omit<Edit, 'file'>;

const schema = v.object({
  base: v.object({ revision: v.string(), bytes: v.string() }),
  level: v.custom<LevelFile>((data) => typeof data === 'object' && data !== null),
});
const FORMAT = { version: 1, read: (data: unknown): Unsaved => v.parse(schema, data) };

const startOf = (folderId: string): string => `studio:${folderId}:`;
const SEPARATOR = '//';

/** Each edit has a record of its own, `studio:FOLDER:FILE//EDIT`, so that two tabs never write over each other's. */
const recordsOf = (folderId: string, file: string): string[] =>
  recordNames(startOf(folderId) + file + SEPARATOR).filter((name) => !name.endsWith(':unreadable'));

export function unsavedFiles(folderId: string): string[] {
  const names = recordNames(startOf(folderId)).filter((name) => createStore(name, FORMAT).load());
  return [...new Set(names.map((name) => name.slice(startOf(folderId).length, name.lastIndexOf(SEPARATOR))))];
}

/** Where this tab keeps its edit of a file. It takes up one that was left behind, its own before any other. */
export class UnsavedSlot {
  private readonly start: string;
  private store: Store<Unsaved>;

  constructor(folderId: string, file: string) {
    this.start = startOf(folderId) + file + SEPARATOR;
    const names = recordsOf(folderId, file);
    this.store = this.use(names.find((name) => name === tabValue.get(this.start)) ?? names[0]);
  }

  load(): Unsaved | undefined {
    return this.store.load();
  }

  /** Null once there is nothing left to save. A record that another tab has taken up stays that tab's. */
  keep(unsaved: Unsaved | null): void {
    if (this.store.isStale()) this.store = this.use();
    if (unsaved) this.store.save(unsaved);
    else this.store.remove();
  }

  private use(name: string = this.start + crypto.randomUUID()): Store<Unsaved> {
    tabValue.set(this.start, name);
    return createStore(name, FORMAT);
  }
}
