import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { messageOf, usageFault } from '../../faults.js';
import { isAddress } from '../../input/sources.js';
import { isFolder, type PackSource } from '../../lab/pack.js';
import { replaceFile } from '../../output/write-file.js';

/** Where tuned levels go, each under its own name. Clashes are refused at once, before any work. */
export class OutFolder {
  /** Each once, and without an earlier run's results in a folder within the pack. */
  readonly sources: readonly PackSource[];
  private readonly folder: string;

  constructor(folder: string, found: readonly PackSource[], force: boolean | undefined) {
    this.folder = folder;
    const inside = resolve(folder) + sep;
    const isEarlierResult = ({ file, place }: PackSource): boolean =>
      resolve(file).startsWith(inside) && place.length > resolve(file).length - inside.length;
    const distinct = new Map(found.map((source) => [resolve(source.file), source]));
    this.sources = [...distinct.values()].filter((source) => !isEarlierResult(source));
    const taken = new Map<string, string>();
    for (const source of this.sources) {
      const path = this.pathOf(source);
      if (source.file === '-' || isAddress(source.file))
        throw usageFault('tune needs files, whose names it keeps; convert a link or standard input first');
      if (taken.has(path)) throw usageFault(`${taken.get(path)} and ${source.file} would both be written to ${path}`);
      taken.set(path, source.file);
    }
    if (existsSync(folder) && !isFolder(folder)) throw usageFault(`--out ${folder}: it is a file, not a folder`);
    const existing = force ? undefined : [...taken.keys()].find((path) => existsSync(path) && !isFolder(path));
    if (existing) throw usageFault(`${existing} exists; choose another --out, or add --force to overwrite it`);
  }

  create(): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      accessSync(this.folder, constants.W_OK);
    } catch (error) {
      throw usageFault(`--out ${this.folder}: ${messageOf(error)}`);
    }
  }

  write(source: PackSource, bytes: Uint8Array): string {
    const path = this.pathOf(source);
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, bytes);
    return path;
  }

  private pathOf({ place }: PackSource): string {
    return join(this.folder, place);
  }
}
