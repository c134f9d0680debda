import { lstatSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, usageFault } from '../../faults.js';
import { replaceFile } from '../../output/write-file.js';

/** The numbered files of a pack. It is refused at once, before any work, if one of them would be overwritten. */
export class LevelFolder {
  readonly files: readonly string[];
  private readonly folder: string;
  private readonly force: boolean;

  constructor(folder: string, count: number, extension: string, force: boolean) {
    const digits = Math.max(3, String(count).length);
    const nameOf = (_: unknown, index: number): string =>
      `level-${String(index + 1).padStart(digits, '0')}.${extension}`;
    this.files = Array.from({ length: count }, nameOf).map((name) => join(folder, name));
    this.folder = folder;
    this.force = force;
    const isFile = this.guard(() => statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false);
    if (isFile) throw usageFault(`--out ${folder}: it is a file, not a folder`);
    for (const file of this.files) this.refuseTaken(file);
  }

  write(index: number, text: string): void {
    this.guard(() => mkdirSync(this.folder, { recursive: true }));
    this.refuseTaken(this.files[index]);
    replaceFile(this.files[index], text);
  }

  private refuseTaken(file: string): void {
    if (!this.force && lstatSync(file, { throwIfNoEntry: false }))
      throw usageFault(`${file} exists; choose another --out, or add --force to overwrite it`);
  }

  private guard<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      throw usageFault(`--out ${this.folder}: ${messageOf(error)}`);
    }
  }
}
