import type { LevelFile } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import { messageOf } from '../../app/notices.js';
import { call } from '../api.js';
import type { Calls, Edit, Opened } from '../protocol.js';
import { withPluginsNamed } from '../setup.js';
import type { Unsaved, UnsavedSlot } from './unsaved.js';

export interface Standing {
  /** For the editor. It is a new object only when the level has changed by other means than the editor. */
  readonly shown: LevelFile | null;
  readonly unsaved: Unsaved | null;
  /** The file as it was last read, or null if that failed. */
  readonly disk: Opened | null;
  /** Why the file could not be read, or the edit saved. */
  readonly fault: string;
  /** The file has changed since the unsaved edit began. */
  readonly isConflict: boolean;
}

const isSame = (a: LevelFile, b: LevelFile): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One level in the editor: its file, and an edit that may not have reached it yet. */
export class OpenLevel {
  readonly standing$: BehaviorSubject<Standing>;
  private readonly file: string;
  private readonly slot: UnsavedSlot;
  /** Calls run in turn, so that a read never sees half of a save. */
  private queue: Promise<unknown> = Promise.resolve();
  private base: Unsaved['base'] | null = null;

  constructor(file: string, slot: UnsavedSlot) {
    this.file = file;
    this.slot = slot;
    const unsaved = slot.load() ?? null;
    const shown = unsaved && withPluginsNamed(unsaved.level);
    this.standing$ = new BehaviorSubject<Standing>({ shown, unsaved, disk: null, fault: '', isConflict: false });
  }

  edit(level: LevelFile): void {
    const { disk, unsaved, isConflict } = this.standing$.value;
    const base = unsaved?.base ?? this.base;
    if (!base) return;
    if (disk && isSame(level, disk.level)) this.keep(null, { isConflict: false, fault: '' });
    else this.keep({ base, level }, { isConflict: isConflict || disk === null });
  }

  /** The file may have changed. Without an edit, the editor follows it. */
  reread(): Promise<unknown> {
    return this.inTurn(() => this.read());
  }

  /** Gives whether the edit is on disk. */
  save(): Promise<boolean | undefined> {
    return this.inTurn(async () => {
      const edit = this.pending();
      if (!edit) return true;
      const disk = await call('save', edit);
      if (!disk) return this.read().then(() => false);
      const latest = (this.standing$.value.unsaved ?? edit).level;
      this.base = { revision: disk.revision, bytes: disk.bytes };
      // The designer may have gone on editing meanwhile.
      this.keep(latest === edit.level ? null : { base: this.base, level: latest }, {
        disk,
        fault: '',
        isConflict: false,
      });
      return true;
    });
  }

  /** Ends a conflict, and gives the file that now holds what was kept. */
  settle(keep: Calls['settle'][0]['keep']): Promise<string | undefined> {
    return this.inTurn(async () => {
      const edit = this.pending();
      if (!edit) return undefined;
      const { file } = await call('settle', { ...edit, keep });
      this.keep(null, { disk: null });
      await this.read();
      return file;
    });
  }

  /** The editor can still undo this. */
  revert(): Promise<unknown> {
    this.keep(null, { disk: null });
    return this.reread();
  }

  private pending(): Edit | null {
    const { unsaved } = this.standing$.value;
    return unsaved && { file: this.file, ...unsaved };
  }

  private async read(): Promise<void> {
    try {
      const disk = await call('open', { file: this.file });
      const { unsaved, disk: before, shown } = this.standing$.value;
      this.base = { revision: disk.revision, bytes: disk.bytes };
      if (unsaved && !isSame(unsaved.level, disk.level))
        return this.set({ disk, fault: '', isConflict: disk.revision !== unsaved.base.revision });
      const isShown = before?.content === disk.content;
      this.keep(null, { disk, fault: '', isConflict: false, shown: isShown ? shown : withPluginsNamed(disk.level) });
    } catch (error) {
      const { unsaved } = this.standing$.value;
      this.set({ disk: null, fault: `The file cannot be read: ${messageOf(error)}.`, isConflict: unsaved !== null });
    }
  }

  private inTurn<Result>(run: () => Promise<Result>): Promise<Result | undefined> {
    const result = this.queue.then(run).catch((error) => void this.set({ fault: `Not saved: ${messageOf(error)}.` }));
    this.queue = result;
    return result;
  }

  private keep(unsaved: Unsaved | null, more: Partial<Standing>): void {
    if (unsaved || this.standing$.value.unsaved) this.slot.keep(unsaved);
    this.set({ ...more, unsaved });
  }

  private set(change: Partial<Standing>): void {
    this.standing$.next({ ...this.standing$.value, ...change });
  }
}
