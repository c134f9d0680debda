import { printNote } from '../../output/streams.js';
import { ambiguity, chooseColumns, type NamedColumns, quoted, type SheetShape, worthAsHeader } from './columns.js';
import { createLevelFinder, type NamedLevel, numberIn } from './level-index.js';
import { findTable, forEachRow, type Table } from './table.js';
import { cleaned, titled, wordsOf } from './titles.js';
import { addUnmatched, type Unmatched, warnOfUnmatched } from './unmatched.js';

export const MAX_SHEET_MEGABYTES = 20;

const EPISODE = titled('(episode|world|chapter)( (id|num|number|no|name))?');

export interface SheetRow<Key extends string> {
  readonly line: number;
  readonly file: string;
  readonly cells: Partial<Record<Key, string>>;
}

/** What a user should hear of a sheet that was read. */
export interface SheetNotes {
  /** The title of each column that was taken, by what it holds. */
  readonly columns: NamedColumns;
  readonly unmatched: readonly Unmatched[];
}

/** A table with rows about levels, as a spreadsheet saves it. Other columns are ignored. */
export class Sheet<Key extends string> {
  /** The titles of the columns that were taken, and of all the others. */
  readonly titles: Partial<Record<Key, string>>;
  readonly otherTitles: readonly string[];
  private readonly table: Table;
  private readonly levelColumns: readonly number[];
  private readonly taken: readonly (readonly [Key, number])[];

  constructor(bytes: Buffer, shape: SheetShape<Key>, named: NamedColumns) {
    const roles = ['level', ...Object.keys(shape.titles)];
    const stray = Object.keys(named).find((role) => !roles.includes(role));
    if (stray) throw new Error(`--columns can name its ${roles.join(', ')}, but no ${quoted(stray)}`);
    this.table = findTable(bytes, (line) => worthAsHeader(line, shape, named));
    const { header } = this.table;
    const { level, taken } = chooseColumns(header, shape, named);
    this.levelColumns = level;
    this.taken = Object.entries(taken) as [Key, number][];
    this.titles = this.cellsOf(header);
    this.otherTitles = header.filter((_, column) => !Object.values(taken).includes(column));
  }

  /** Rows that name no level are not read further, so a note or a total does no harm. */
  read(levels: readonly NamedLevel[], onRow: (row: SheetRow<Key>) => void): SheetNotes {
    const { header } = this.table;
    const filesNamed = createLevelFinder(levels);
    const checkEpisode = this.createEpisodeCheck();
    const unmatched = new Map<string, Unmatched>();
    const named = new Set<string>();
    // Columns that have named a level, and those that in some row did not name the one that another did.
    const [naming, dissenting] = [new Set<number>(), new Set<number>()];
    forEachRow(this.table, (fields, line) => {
      const labels = this.levelColumns.map((column) => cleaned(fields[column] ?? ''));
      if (labels.some((label) => label.includes('\uFFFD')))
        throw new Error(`line ${line}: not valid UTF-8; in a spreadsheet, save the file as "CSV UTF-8"`);
      const matches = labels.map(filesNamed);
      const [file] = matches.find(({ length }) => length === 1) ?? [];
      if (file === undefined)
        return addUnmatched(unmatched, labels.find(Boolean) ?? '', line, matches.find(({ length }) => length) ?? []);
      for (const [index, column] of this.levelColumns.entries()) {
        if (matches[index].length === 1) naming.add(column);
        if (labels[index] !== '' && !matches[index].includes(file)) dissenting.add(column);
      }
      if (naming.size > 1 && [...naming].some((column) => dissenting.has(column)))
        throw new Error(`line ${line}: ${ambiguity('level', header, [...naming]).message}, since they disagree`);
      checkEpisode(fields, file, line);
      named.add(file);
      onRow({ line, file, cells: this.cellsOf(fields) });
    });
    const [level = this.levelColumns[0]] = naming;
    checkFirstNumber([...unmatched.values()], named, filesNamed);
    return { columns: { level: header[level], ...this.titles }, unmatched: [...unmatched.values()] };
  }

  private cellsOf(fields: readonly string[]): Partial<Record<Key, string>> {
    const cells: Partial<Record<Key, string>> = {};
    for (const [key, column] of this.taken) cells[key] = cleaned(fields[column] ?? '');
    return cells;
  }

  /** Where each episode counts its levels from 1, the rows of different levels would be added up as one. */
  private createEpisodeCheck(): (fields: readonly string[], file: string, line: number) => void {
    const { header } = this.table;
    const column = header.findIndex((title) => EPISODE.test(wordsOf(title)));
    const episodes = new Map<string, string>();
    return (fields, file, line) => {
      const episode = cleaned(fields[column] ?? '');
      if (episode === '') return;
      if ((episodes.get(file) ?? episode) !== episode)
        throw new Error(`line ${line}: ${file} is also named under another ${quoted(header[column])}; give file names`);
      episodes.set(file, episode);
    };
  }
}

/** Games often count levels from 0 and files from 1, which would give each level the figures of the next. */
function checkFirstNumber(
  unmatched: readonly Unmatched[],
  named: ReadonlySet<string>,
  filesNamed: (label: string) => readonly string[],
): void {
  const zero = unmatched.find(({ level }) => numberIn(level) === '0');
  if (!zero) return;
  let next = 1;
  while (filesNamed(`${next}`).some((file) => named.has(file))) next++;
  if (next > 1 && filesNamed(`${next}`).length === 1)
    throw new Error(
      `line ${zero.line}: it has a level 0 but no level ${next}, so it may count from 0 where the files count from 1; ` +
        'renumber its levels, or else remove the rows of level 0',
    );
}

export function printSheetNotes(path: string, { columns, unmatched }: SheetNotes): void {
  const taken = Object.entries(columns).map(([role, title]) => `${role} from ${quoted(title)}`);
  printNote(`${path}: took ${taken.join(', ')}`);
  warnOfUnmatched(path, unmatched);
}
