import { readdirSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Level, LevelFile } from '@gemfall/core';
import { fingerprint } from '../../batch/fingerprint.js';
import { usageFault } from '../../faults.js';
import { inNaturalOrder, isLevelName } from '../../input/expand.js';
import { type LoadedLevel, type LoadOptions, loadLevel } from '../../input/load.js';
import { readFile, type Source } from '../../input/sources.js';
import { editedFile, type FileMaker, fileMaker } from '../../input/store.js';
import { receiveLevel } from '../../jobs/receive-level.js';
import type { Folder } from './folder.js';

export const isHiddenName = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export const revisionOf = (bytes: Uint8Array): string => fingerprint(bytes);

/** The folder's files as levels, read and written through their project and format. */
export class LevelFiles {
  readonly folder: Folder;
  readonly options: LoadOptions;

  constructor(folder: Folder, options: LoadOptions) {
    this.folder = folder;
    this.options = { ...options, quiet: true };
  }

  /** Links to folders are not followed. */
  list(): string[] {
    const below = (path: string): string[] =>
      readdirSync(path, { withFileTypes: true }).flatMap((entry) => {
        if (isHiddenName(entry.name)) return [];
        if (entry.isDirectory()) return below(join(path, entry.name));
        return isLevelName(entry.name) ? [this.folder.fileOf(join(path, entry.name))] : [];
      });
    return inNaturalOrder(below(this.folder.root));
  }

  /** Refuses any name that `list` could not give, so that the page can reach nothing but levels. */
  require(file: string): string {
    const parts = file.split(/[/\\]/);
    this.folder.entryOf(file);
    if (parts.some((part) => part === '' || isHiddenName(part)) || !isLevelName(parts.at(-1) as string))
      throw usageFault('it is not the name of a level');
    return file;
  }

  bytesOf(file: string): Uint8Array {
    const path = this.folder.pathOf(this.require(file));
    // Reading a pipe would never end.
    if (!statSync(path).isFile()) throw usageFault('it is not a plain file');
    return readFile(path);
  }

  /** Null if it is gone. */
  bytesIfThere(file: string): Uint8Array | null {
    return this.folder.has(this.require(file)) ? this.bytesOf(file) : null;
  }

  load(file: string, bytes: Uint8Array = this.bytesOf(file)): LoadedLevel {
    const loaded = loadLevel(this.sourceOf(file), this.options, bytes);
    if (loaded.moves.length > 0) throw usageFault('this is a saved game, whose moves need its level as it is');
    return loaded;
  }

  parse(data: LevelFile): Level {
    return receiveLevel(data, this.options.plugins);
  }

  /** `bytes`, with only what differs in `level` changed. */
  edited(file: string, bytes: Uint8Array, level: Level): Uint8Array {
    return editedFile(this.sourceOf(file), level, this.options, bytes);
  }

  /** Makes files in the form of `neighbour`. */
  makerBeside(neighbour: string | null): FileMaker {
    const extension = extname(neighbour ?? 'level.json');
    const format = /json/i.test(extension) ? 'json' : /ya?ml/i.test(extension) ? 'yaml' : 'grid';
    return fileMaker(this.folder.pathOf(dirname(neighbour ?? '.')), this.options, format);
  }

  /** A new level's name and text, in the form and the subfolder of its neighbour. */
  made(neighbour: string | null, level: Level): { file: string; text: string } {
    const { extension, textOf } = this.makerBeside(neighbour);
    const stem = neighbour === null ? 'level' : neighbour.slice(0, -extname(neighbour).length);
    return { file: this.freeName(`${stem}.${extension}`, neighbour === null ? '' : '-new'), text: textOf(level) };
  }

  /** `file` with `mark` before its extension, and a number as well if that is taken. */
  freeName(file: string, mark: string): string {
    const extension = extname(file);
    const stem = file.slice(0, -extension.length).replace(new RegExp(`${mark}(-\\d+)?$`), '');
    for (let number = 1; ; number++) {
      const name = `${stem}${mark}${number > 1 ? `-${number}` : ''}${extension}`;
      if (!this.folder.has(name)) return name;
    }
  }

  sourceOf(file: string): Source {
    return { file, fileName: this.folder.entryOf(this.require(file)), read: () => this.bytesOf(file) };
  }
}
