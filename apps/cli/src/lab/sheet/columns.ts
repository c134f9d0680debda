import { listed } from '../../output/text.js';
import { cleaned, titled, wordsOf } from './titles.js';

/** The titles that `--columns` gave, by what each column holds. */
export type NamedColumns = Readonly<Record<string, string>>;

export interface SheetShape<Key extends string> {
  /** Tests of a title's words. */
  readonly titles: Record<Key, RegExp>;
  /** Titles that could mean something else, and so fit only where the sheet has no other column. */
  readonly vagueTitles?: Partial<Record<Key, RegExp>>;
  /** The sets of columns that are enough, best first. */
  readonly needs: readonly (readonly Key[])[];
  /** The set to ask for when none is whole. */
  readonly usual: readonly Key[];
}

export interface Columns<Key extends string> {
  /** Each that could name the level. They are held against each other as the rows are read. */
  readonly level: readonly number[];
  readonly taken: Partial<Record<Key, number>>;
}

const LEVEL = titled(
  '(level|lvl|lv|stage)( (id|num|number|no|nr|index|idx|name|title|file|key))?',
  'row labels',
  '(file )?name',
  'file( path)?',
  'path',
);
const VAGUE_LEVEL = titled('id');

export const quoted = (title: string): string => `"${title.slice(0, 60)}"`;

/** For each role, the columns that fit it. A column that `--columns` names fits only that role. */
function fitsIn(header: readonly string[], shape: SheetShape<string>, named: NamedColumns): Record<string, number[]> {
  const words = header.map(wordsOf);
  const where = (test: (column: number) => boolean): number[] => [...header.keys()].filter(test);
  const isCalled = (title: string, column: number): boolean =>
    cleaned(title).toLowerCase() === header[column].replace(/\s+/g, ' ').toLowerCase();
  const isFree = (column: number): boolean => !Object.values(named).some((title) => isCalled(title, column));
  const fits = Object.fromEntries(
    Object.entries({ level: LEVEL, ...shape.titles }).map(([role, test]) => [
      role,
      where((column) => (role in named ? isCalled(named[role], column) : isFree(column) && test.test(words[column]))),
    ]),
  );
  const spare = where((column) => header[column] !== '' && !Object.values(fits).flat().includes(column));
  const vague = Object.entries({ level: VAGUE_LEVEL, ...shape.vagueTitles }).flatMap(([role, test]) =>
    fits[role].length > 0 || role in named
      ? []
      : spare.filter((at) => test.test(words[at])).map((at) => ({ role, at })),
  );
  if (vague.length === spare.length) for (const { role, at } of vague) fits[role].push(at);
  return fits;
}

/** How well a line would do as the header: Infinity if it has every column needed, or else how many it has. */
export function worthAsHeader(line: readonly string[], shape: SheetShape<string>, named: NamedColumns): number {
  const fits = fitsIn(line, shape, named);
  const has = (role: string): boolean => fits[role].length > 0;
  return has('level') && shape.needs.some((roles) => roles.every(has))
    ? Infinity
    : Object.keys(fits).filter(has).length;
}

/** Of the sets that hold the most named columns: the first that is whole, or else the one to ask for. */
function setToTake<Key extends string>(
  { needs, usual }: SheetShape<Key>,
  named: NamedColumns,
  isMissing: (role: Key) => boolean,
): readonly Key[] {
  const namedIn = (roles: readonly Key[]): number => roles.filter((role) => role in named).length;
  const most = Math.max(...needs.map(namedIn));
  const wished = needs.filter((roles) => namedIn(roles) === most);
  if (most > 0) wished.sort((a, b) => a.length - b.length);
  return wished.find((roles) => !roles.some(isMissing)) ?? (namedIn(usual) === most ? usual : wished[0]);
}

/** Takes a column only where exactly one fits, and otherwise says what is missing or ambiguous. */
export function chooseColumns<Key extends string>(
  header: readonly string[],
  shape: SheetShape<Key>,
  named: NamedColumns,
): Columns<Key> {
  const fits = fitsIn(header, shape, named);
  const isMissing = (role: string): boolean => fits[role].length === 0;
  const titles = `the columns are ${listed(header.filter(Boolean).map(quoted), 20)}`;
  const unknown = Object.keys(named).find(isMissing);
  if (unknown) throw new Error(`no column is called ${quoted(named[unknown])}; ${titles}`);

  const roles = setToTake(shape, named, isMissing);
  const missing = ['level', ...roles].filter(isMissing);
  if (missing.length > 0) {
    const flag = missing.map((role) => `${role}=TITLE`).join();
    throw new Error(`no column surely holds the ${missing.join(' or the ')}; ${titles}. Add --columns "${flag}"`);
  }
  const doubled = roles.find((role) => fits[role].length > 1);
  if (doubled) throw ambiguity(doubled, header, fits[doubled]);
  return { level: fits.level, taken: Object.fromEntries(roles.map((role) => [role, fits[role][0]])) as never };
}

export function ambiguity(role: string, header: readonly string[], columns: readonly number[]): Error {
  const titles = columns.map((column) => header[column]);
  const advice = new Set(titles).size > 1 ? `choose with --columns ${quoted(`${role}=${titles[0]}`)}` : 'rename one';
  return new Error(`${titles.map(quoted).join(' and ')} could each hold the ${role}; ${advice}`);
}
