import { appendFileSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { buildVersion } from '../build.js';
import { FatalFault, messageOf } from '../faults.js';
import { findProject } from '../input/project.js';
import type { Source } from '../input/sources.js';
import type { BatchOptions } from '../options/shared.js';
import type { FileRow } from '../output/rows.js';
import { printNote, printWarning } from '../output/streams.js';
import { counted } from '../output/text.js';
import { fingerprint, pluginsFingerprint } from './fingerprint.js';
import { parseLine, type RunStamp, stampRows } from './journal-lines.js';
import { lockFile } from './lock.js';
import { readSpan, recover, type Span } from './recover.js';

/** The --out file. Only the place of each saved result is held in memory. */
export interface Journal {
  saved(source: Source): FileRow[] | undefined;
  /** What a level's result depends on, as it is now: its file and its project. */
  fingerprintOf(source: Source, bytes: Uint8Array): string;
  append(source: Source, level: string | null, rows: readonly FileRow[]): void;
}

const fingerprintOf: Journal['fingerprintOf'] = ({ fileName }, bytes) =>
  fingerprint(bytes) + (findProject(fileName)?.fingerprint ?? '');

function currentFingerprint(source: Source): string | undefined {
  try {
    return fingerprintOf(source, source.read());
  } catch {
    return undefined;
  }
}

async function resume(path: string, sources: readonly Source[], run: RunStamp): Promise<Map<string, Span>> {
  const byFile = new Map(sources.map((source) => [source.file, source]));
  let changed = 0;
  const spans = await recover(path, run, (file, level) => {
    const source = byFile.get(file);
    if (!source) throw new Error(`it has results for ${file}, which is not among this run's files`);
    const isCurrent = currentFingerprint(source) === level;
    if (!isCurrent) changed++;
    return isCurrent;
  });
  const redone =
    changed > 0 ? `; ${counted(changed, 'level')} changed, or the project did, and will be done again` : '';
  printNote(`Resuming with ${counted(spans.size, 'level')} done${redone}.`);
  return spans;
}

export async function openJournal(
  path: string,
  sources: readonly Source[],
  options: BatchOptions,
  settings: object,
): Promise<Journal> {
  const fault = (error: unknown): FatalFault => new FatalFault(`--out ${path}: ${messageOf(error)}`);
  const { legend, mask, from, levelSeed } = options;
  const run: RunStamp = {
    gemfall: buildVersion(),
    options: fingerprint(JSON.stringify({ ...settings, legend, mask, from, levelSeed })),
    plugins: pluginsFingerprint(options.plugin),
  };
  if (/\.csv$/i.test(path))
    printWarning('--out writes JSON lines, whatever its name; for CSV, redirect the output of --csv');
  let spans = new Map<string, Span>();
  let descriptor: number;
  let requireLock: (() => void) | undefined;
  try {
    if (!existsSync(path)) closeSync(openSync(path, 'a'));
    if (statSync(path).isFile()) requireLock = await lockFile(path);
    const isUsed = requireLock && statSync(path).size > 0;
    if (isUsed && !options.resume) throw new Error('the file exists; add --resume to carry on, or name another file');
    if (isUsed) spans = await resume(path, sources, run);
    descriptor = openSync(path, 'a+');
  } catch (error) {
    throw fault(error);
  }

  // A file named twice is saved once.
  const appended = new Set<string>();
  return {
    saved({ file }) {
      const span = spans.get(file);
      const lines = span && readSpan(descriptor, span).toString().split('\n');
      return lines?.flatMap((line) => parseLine(line) ?? []).map(({ batch: _, ...row }) => row);
    },
    fingerprintOf,
    append({ file }, level, rows) {
      if (appended.has(file)) return;
      appended.add(file);
      try {
        requireLock?.();
        appendFileSync(descriptor, stampRows(rows, run, level));
      } catch (error) {
        throw fault(error);
      }
    },
  };
}
