import { printWarning } from '../../output/streams.js';
import { counted, listed } from '../../output/text.js';

/** The rows of a sheet that name one level which cannot be told. */
export interface Unmatched {
  readonly level: string;
  /** The first of them, and how many there are. */
  readonly line: number;
  rows: number;
  readonly reason: string;
}

const MAX_WARNINGS = 10;
const MAX_LISTED = 20_000;
const ALL_OTHERS = '…';

/** `files` are those that the label could mean. */
export function addUnmatched(all: Map<string, Unmatched>, label: string, line: number, files: readonly string[]): void {
  const level = all.size < MAX_LISTED || all.has(label) ? label : ALL_OTHERS;
  const reason = files.length > 0 ? `could be any of ${listed(files)}` : 'is not among the levels';
  const known = all.get(level) ?? { level, line, rows: 0, reason };
  known.rows++;
  all.set(level, known);
}

export function warnOfUnmatched(path: string, unmatched: readonly Unmatched[]): void {
  for (const { level, line, rows, reason } of unmatched.slice(0, MAX_WARNINGS)) {
    const cause = level === '' ? 'no level is named' : `"${level.slice(0, 200)}" ${reason}`;
    printWarning(`${path}, line ${line}: ${cause}; ${counted(rows, 'row')} left out`);
  }
  const more = unmatched.slice(MAX_WARNINGS).reduce((sum, { rows }) => sum + rows, 0);
  if (more > 0) printWarning(`${path}: ${counted(more, 'more row')} could not be matched`);
}
