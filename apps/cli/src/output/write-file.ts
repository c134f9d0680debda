import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, usageFault } from '../faults.js';

/** Has `fill` write a draft, which then takes the file's place in one step. A failure or a kill leaves the old file. */
export function replaceWithDraft(path: string, fill: (draft: string) => void): void {
  // The library's own write takes a short count, which is what a nearly full disk gives, for success.
  writeFileAtomic.sync(path, '', { tmpfileCreated: fill });
}

/** Writes a file whole or not at all. A pipe or a device is simply written to. */
export function replaceFile(path: string, text: string | Uint8Array): void {
  const fill = (target: string): void => writeFileSync(target, text);
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) fill(path);
    else replaceWithDraft(path, fill);
  } catch (error) {
    throw usageFault(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Refuses a path that cannot be written now, not after an hour of games. */
export function checkWritable(flag: string, path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error('it is a folder, not a file');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw usageFault(`${flag} ${path}: ${messageOf(error)}`);
  }
}
