import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { FILE_LIMITS } from '@gemfall/core/files';
import { usageFault } from '../faults.js';

/** Somewhere to read one level or game from. */
export interface Source {
  /** What results call it. */
  readonly file: string;
  /** Its extension tells the format. Links and standard input have none. */
  readonly fileName?: string;
  read(): Uint8Array;
}

const STANDARD_INPUT = '-';
const BLOCK_BYTES = 16 * 1024;
const QUEUE_ADDRESS = /rediss?:\/\//i;
const LINK = /^https?:\/\/|#game=/;

/** Stops just past the size limit, which the reader then reports, so that an endless file cannot hang us. */
export function readFile(path: string): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const blocks: Uint8Array[] = [];
    for (let total = 0, size = 1; size > 0 && total <= FILE_LIMITS.bytes; total += size) {
      const block = Buffer.allocUnsafe(BLOCK_BYTES);
      size = readSync(descriptor, block);
      blocks.push(block.subarray(0, size));
    }
    return Buffer.concat(blocks);
  } finally {
    closeSync(descriptor);
  }
}

async function standardInput(): Promise<Source> {
  const blocks: Buffer[] = [];
  let total = 0;
  for await (const block of process.stdin) {
    blocks.push(block);
    total += block.length;
    if (total > FILE_LIMITS.bytes) break;
  }
  return { file: STANDARD_INPUT, read: () => Buffer.concat(blocks) };
}

export function fileSource(file: string): Source {
  // A named pipe can be read only once, and resuming a batch reads each source twice.
  let piped: Uint8Array | undefined;
  const read = (): Uint8Array => {
    if (piped === undefined && statSync(file).isFIFO()) piped = readFile(file);
    return piped ?? readFile(file);
  };
  return { file, fileName: file, read };
}

const isLink = (name: string): boolean => LINK.test(name);

/** Whether a name is a web or queue address, whose `?` and `[` make no glob. */
export const isAddress = (name: string): boolean => isLink(name) || QUEUE_ADDRESS.test(name);

/** A file, a link, or with `-` or no name, standard input. */
export async function sourceOf(name: string | undefined): Promise<Source> {
  if (name === undefined && process.stdin.isTTY) throw usageFault('name a level file, or pipe one in');
  if (name === undefined || name === STANDARD_INPUT) return standardInput();
  // Results name their source, which here would print the password.
  if (QUEUE_ADDRESS.test(name)) throw usageFault('a Redis address is not a level; put --queue before it');
  return isLink(name) ? { file: name, read: () => Buffer.from(name) } : fileSource(name);
}
