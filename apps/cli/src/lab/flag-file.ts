import { readFileSync, statSync } from 'node:fs';
import { messageOf, usageFault } from '../faults.js';

/** Reads the file that a flag names, and puts the flag and the path before whatever goes wrong. */
export function readFlagFile<Result>(
  flag: string,
  path: string,
  maxMegabytes: number,
  read: (bytes: Buffer) => Result,
): Result {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new Error('it is a device, not a file');
    if (stats.size > maxMegabytes * 1e6) throw new Error(`the file is too large; the limit is ${maxMegabytes} MB`);
    return read(readFileSync(path));
  } catch (error) {
    throw usageFault(`${flag} ${path}: ${messageOf(error)}`);
  }
}
