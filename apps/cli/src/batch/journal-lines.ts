import { createReadStream } from 'node:fs';
import type { FileRow } from '../output/rows.js';
import { jsonLine } from '../output/text.js';

export const JOURNAL_VERSION = 1;

/** What, apart from the level, decides a result. */
export interface RunStamp {
  readonly gemfall: string;
  readonly options: string;
  readonly plugins: string;
}

export interface Stamp extends RunStamp {
  readonly version: number;
  /** A fingerprint of the level's file, or null if it could not be read. */
  readonly level: string | null;
  /** This row's number among its level's rows, from 1, and how many there are. */
  readonly part: readonly [number, number];
}

export type StampedRow = FileRow & { readonly batch: Stamp };

/** One level's rows as lines of the file. */
export function stampRows(rows: readonly FileRow[], run: RunStamp, level: string | null): string {
  const stamp = (index: number): Stamp => ({ version: JOURNAL_VERSION, ...run, level, part: [index + 1, rows.length] });
  return rows.map((row, index) => `${jsonLine({ ...row, batch: stamp(index) })}\n`).join('');
}

export function parseLine(text: string): StampedRow | undefined {
  try {
    const row = JSON.parse(text);
    return typeof row.file === 'string' && typeof row.batch.version === 'number' ? row : undefined;
  } catch {
    return undefined;
  }
}

export interface Line {
  readonly number: number;
  readonly text: string;
  /** Byte offsets; `end` is just past the line end. */
  readonly start: number;
  readonly end: number;
  /** False for a last line with no line end. */
  readonly isWhole: boolean;
}

export async function* readLines(path: string): AsyncGenerator<Line> {
  let rest: Buffer = Buffer.alloc(0);
  let start = 0;
  let number = 1;
  for await (const block of createReadStream(path)) {
    rest = Buffer.concat([rest, block]);
    for (let length = rest.indexOf('\n') + 1; length > 0; length = rest.indexOf('\n') + 1) {
      yield { number: number++, text: rest.toString('utf8', 0, length), start, end: start + length, isWhole: true };
      start += length;
      rest = rest.subarray(length);
    }
  }
  if (rest.length > 0) yield { number, text: rest.toString(), start, end: start + rest.length, isWhole: false };
}
