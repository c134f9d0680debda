import { basename, resolve } from 'node:path';

export interface NamedLevel {
  readonly file: string;
  readonly name: string;
}

/** A sheet may name each level many thousands of times, or each of a million things once. */
const MAX_REMEMBERED = 50_000;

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

const withoutExtension = (file: string): string => file.replace(/\.\w+$/, '');

/** The number that starts a file's name, as in `07-match-4` or `level_7_v2`, or else the only one in it. `2-07` has none. */
function numbersOf({ file }: NamedLevel): string[] {
  const name = withoutExtension(basename(file));
  return (/^(?:(?:level|lvl|stage)[ _-]*)?(\d+)[\W_]+\p{L}/iu.exec(name) ?? /^\D*(\d+)\D*$/.exec(name))?.slice(1) ?? [];
}

/** `7`, `7.0` and `Level 007` all give 7. */
export const numberIn = (label: string): string =>
  /^(?:(?:level|lvl|lv|l|stage)[ ._#-]*)?0*(\d+)(?:[.,]0{1,2})?$/i.exec(label)?.[1] ?? '';

function indexBy(levels: readonly NamedLevel[], keysOf: (level: NamedLevel) => string[]): Map<string, Set<string>> {
  const index = new Map<string, Set<string>>();
  for (const level of levels)
    for (const key of keysOf(level).map(keyOf)) index.set(key, (index.get(key) ?? new Set()).add(level.file));
  return index;
}

/** Finds the files that a label could mean: by the end of a path, with or without its extension, a name, or a number. */
export function createLevelFinder(levels: readonly NamedLevel[]): (label: string) => readonly string[] {
  const indexes = [
    indexBy(levels, ({ file }) => endsOf(resolve(file))),
    indexBy(levels, ({ file }) => endsOf(withoutExtension(resolve(file)))),
    indexBy(levels, ({ name }) => (name ? [name] : [])),
  ];
  const byNumber = indexBy(levels, numbersOf);
  const remembered = new Map<string, string[]>();
  return (label) => {
    const known = remembered.get(label);
    if (known) return known;
    const key = keyOf(label);
    const files = [...(indexes.find((index) => index.has(key))?.get(key) ?? byNumber.get(numberIn(key)) ?? [])];
    if (remembered.size < MAX_REMEMBERED) remembered.set(label, files);
    return files;
  };
}
