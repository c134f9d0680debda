import { resolve } from 'node:path';
import { printWarning } from '../../output/streams.js';
import { counted, listed } from '../../output/text.js';
import type { SheetRow } from './sheet.js';

export interface NamedLevel {
  readonly file: string;
  readonly name: string;
}

/** The rows of a sheet that name one level which cannot be told. */
export interface Unmatched {
  readonly level: string;
  /** The first of them, and how many there are. */
  readonly line: number;
  readonly rows: number;
  readonly reason: string;
}

const MAX_WARNINGS = 10;

/** A spreadsheet drops leading zeros, curls quotes, and guards a formula with a quote of its own. */
function keyOf(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
  return plain.trim().replace(/^'|^(\.\.?\/)+|^0+(?=\d+$)/g, '');
}

/** The file's name, then with one folder before it, and so on. */
function endsOf(path: string): string[] {
  const parts = path.split(/[\\/]/);
  return parts.map((_, first) => parts.slice(first).join('/'));
}

function indexBy(levels: readonly NamedLevel[], keysOf: (level: NamedLevel) => string[]): Map<string, Set<string>> {
  const index = new Map<string, Set<string>>();
  for (const level of levels)
    for (const key of keysOf(level).map(keyOf)) index.set(key, (index.get(key) ?? new Set()).add(level.file));
  return index;
}

/** Sorts rows by the level that each names: by the end of its path, with or without the extension, or by its name. */
export function matchRows<Row extends SheetRow<string>>(
  rows: readonly Row[],
  levels: readonly NamedLevel[],
): { byFile: Map<string, Row[]>; unmatched: Unmatched[] } {
  const indexes = [
    indexBy(levels, ({ file }) => endsOf(resolve(file))),
    indexBy(levels, ({ file }) => endsOf(resolve(file).replace(/\.\w+$/, ''))),
    indexBy(levels, ({ name }) => (name ? [name] : [])),
  ];
  // A sheet may name each level many thousands of times.
  const seen = new Map<string, Set<string>[]>();
  const filesNamed = (label: string): Set<string>[] => {
    const files = seen.get(label) ?? indexes.flatMap((index) => index.get(keyOf(label)) ?? []).slice(0, 1);
    seen.set(label, files);
    return files;
  };
  const byFile = new Map<string, Row[]>();
  const unmatched = new Map<string, Unmatched>();
  for (const row of rows) {
    const matches = row.labels.flatMap(filesNamed);
    const [file] = matches.find(({ size }) => size === 1) ?? [];
    if (file !== undefined) {
      byFile.set(file, byFile.get(file) ?? []);
      byFile.get(file)?.push(row);
      continue;
    }
    const [level = ''] = row.labels;
    const reason = matches.length > 0 ? `could be any of ${listed([...matches[0]])}` : 'is not among the levels';
    const known = unmatched.get(level) ?? { level, line: row.line, rows: 0, reason };
    unmatched.set(level, { ...known, rows: known.rows + 1 });
  }
  return { byFile, unmatched: [...unmatched.values()] };
}

export function warnOfUnmatched(path: string, unmatched: readonly Unmatched[]): void {
  for (const { level, line, rows, reason } of unmatched.slice(0, MAX_WARNINGS)) {
    const cause = level === '' ? 'no level is named' : `"${level.slice(0, 200)}" ${reason}`;
    printWarning(`${path}, line ${line}: ${cause}; ${counted(rows, 'row')} left out`);
  }
  if (unmatched.length > MAX_WARNINGS)
    printWarning(`${path}: ${counted(unmatched.length - MAX_WARNINGS, 'more level')} could not be matched`);
}
