import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { isErrorRow } from '../output/rows.js';
import { replaceWithDraft } from '../output/write-file.js';
import { JOURNAL_VERSION, type Line, parseLine, type RunStamp, readLines, type StampedRow } from './journal-lines.js';

/** Where in the file one level's rows are, in bytes. */
export interface Span {
  start: number;
  end: number;
}

const ROW_OPENING = '{"file":';

export function readSpan(descriptor: number, { start, end }: Span): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  readSync(descriptor, bytes, 0, bytes.length, start);
  return bytes;
}

/** Undefined for a line that a kill cut short. Throws if the line belongs to any other run. */
function rowOf({ text, number, isWhole }: Line, run: RunStamp): StampedRow | undefined {
  if (text.trim() === '' || (!isWhole && ROW_OPENING.startsWith(text.slice(0, ROW_OPENING.length)))) return undefined;
  const row = parseLine(text);
  if (!row) throw new Error(`line ${number} is not a result that --out wrote`);
  const refuse = (how: string): never => {
    throw new Error(`line ${number} was written ${how}; resume as it was begun, or name another file`);
  };
  const { version, gemfall, options, plugins } = row.batch;
  if (version !== JOURNAL_VERSION) refuse(`in format version ${version}, and this release reads ${JOURNAL_VERSION}`);
  if (gemfall !== run.gemfall) refuse(`by gemfall ${gemfall}, and this is ${run.gemfall}`);
  if (options !== run.options) refuse("by another command, or with other options, such as a project's bot");
  if (plugins !== run.plugins) refuse('with other plugins');
  return row;
}

/** Replaces the file in one step, so that a kill meanwhile loses nothing, and moves the spans to match. */
function keepOnly(path: string, spans: Iterable<Span>): void {
  replaceWithDraft(path, (draft) => {
    const [from, to] = [openSync(path, 'r'), openSync(draft, 'w')];
    let size = 0;
    for (const span of spans) {
      const bytes = readSpan(from, span);
      writeFileSync(to, bytes);
      Object.assign(span, { start: size, end: size + bytes.length });
      size = span.end;
    }
    closeSync(from);
    closeSync(to);
  });
}

/**
 * Finds each level's finished results in an --out file, and removes the rest: errors, rows cut short, and results
 * of levels that are no longer `current`. A file that another run wrote is refused and left as it is.
 */
export async function recover(
  path: string,
  run: RunStamp,
  isCurrent: (file: string, level: string | null) => boolean,
): Promise<Map<string, Span>> {
  const spans = new Map<string, Span>();
  let group = { file: '', start: 0, rows: 0 };
  for await (const line of readLines(path)) {
    const row = rowOf(line, run);
    if (!row || isErrorRow(row)) continue;
    const [part, parts] = row.batch.part;
    if (part === 1 || row.file !== group.file) group = { file: row.file, start: line.start, rows: 0 };
    group.rows++;
    const isComplete = part === parts && group.rows === parts;
    if (isComplete && isCurrent(row.file, row.batch.level)) spans.set(row.file, { start: group.start, end: line.end });
  }
  const keptBytes = [...spans.values()].reduce((sum, { start, end }) => sum + end - start, 0);
  if (keptBytes < statSync(path).size) keepOnly(path, spans.values());
  return spans;
}
