import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Deleted } from '@gemfall/web/studio-protocol';
import * as v from 'valibot';
import { usageFault } from '../../faults.js';
import type { LevelFiles } from './level-files.js';
import type { Place } from './plan.js';

const SHELF = 'deleted';
const ID = /^[\w-]+$/;

const aboutSchema = v.object({
  version: v.literal(1),
  file: v.string(),
  time: v.number(),
  cause: v.picklist(['deleted', 'replaced', 'unsaved']),
  before: v.nullish(v.string()),
  target: v.optional(v.tuple([v.number(), v.number()])),
});

/** Versions of files that gave way. Each is a folder, with the bytes as they were and a note of where they stood. */
export class DeletedFiles {
  private readonly files: LevelFiles;

  constructor(files: LevelFiles) {
    this.files = files;
  }

  /** The newest first. */
  list(): Deleted[] {
    const { folder } = this.files;
    const ids = folder.hasOwn(SHELF) ? readdirSync(folder.pathOf(folder.own(SHELF))) : [];
    return ids.flatMap((id) => this.about(id) ?? []).sort((a, b) => b.time - a.time);
  }

  /** Moves a file out of the pack. */
  take(file: string, place: Place): string {
    const { folder } = this.files;
    const from = folder.entryOf(this.files.require(file));
    const id = this.note(file, 'deleted', place);
    renameSync(from, this.levelPath(id));
    return id;
  }

  keep(file: string, cause: Deleted['cause'], bytes: Uint8Array): void {
    this.files.folder.writeOwn(`${SHELF}/${this.note(file, cause)}/level`, bytes);
  }

  /** Puts a version back, beside whatever now has its name. */
  restore(id: string): Place & { file: string } {
    const { folder } = this.files;
    const about = this.about(id);
    if (!about) throw usageFault('it has been brought back already');
    const file = folder.has(this.files.require(about.file)) ? this.files.freeName(about.file, '-restored') : about.file;
    mkdirSync(dirname(folder.entryOf(file)), { recursive: true });
    renameSync(this.levelPath(id), folder.entryOf(file));
    rmSync(dirname(this.levelPath(id)), { recursive: true });
    return { ...about, file };
  }

  private levelPath(id: string): string {
    const { folder } = this.files;
    return folder.entryOf(folder.own(`${SHELF}/${id}/level`));
  }

  private note(file: string, cause: Deleted['cause'], place: Place = {}): string {
    const id = randomUUID();
    const about = { version: 1, file, time: Date.now(), cause, ...place };
    this.files.folder.writeOwn(`${SHELF}/${id}/about.json`, `${JSON.stringify(about)}\n`);
    return id;
  }

  /** Undefined for anything that is not a whole entry of this version, which is left alone. */
  private about(id: string): (Deleted & Place) | undefined {
    const { folder } = this.files;
    try {
      if (!ID.test(id) || !folder.hasOwn(`${SHELF}/${id}/level`)) return undefined;
      const text = readFileSync(folder.pathOf(folder.own(`${SHELF}/${id}/about.json`)), 'utf8');
      return { id, ...v.parse(aboutSchema, JSON.parse(text)) };
    } catch {
      return undefined;
    }
  }
}
