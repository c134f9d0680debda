import {
  appendFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, usageFault } from '../faults.js';

/** Writes a file so that a failure half-way leaves what it held before. */
export function replaceFile(path: string, text: string | Uint8Array): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return void writeFileSync(path, text);
    const target = realpathSync(path);
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { mode: stats.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw usageFault(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Refuses a path that cannot be written now, not after an hour of games. */
export function checkWritable(flag: string, path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existed = existsSync(path);
    appendFileSync(path, '');
    if (!existed) rmSync(path);
  } catch (error) {
    throw usageFault(`${flag} ${path}: ${messageOf(error)}`);
  }
}
