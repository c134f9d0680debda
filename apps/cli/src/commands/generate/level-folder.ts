import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, usageFault } from '../../faults.js';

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
    const taken = force ? undefined : this.files.find((file) => lstatSync(file, { throwIfNoEntry: false }));
    if (taken) throw usageFault(`${taken} exists; choose another --out, or add --force to overwrite it`);
  }

  write(index: number, text: string): void {
    this.guard(() => {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(this.files[index], text, { flag: this.force ? 'w' : 'wx' });
    });
  }

  private guard<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      throw usageFault(`--out ${this.folder}: ${messageOf(error)}`);
    }
  }
}
