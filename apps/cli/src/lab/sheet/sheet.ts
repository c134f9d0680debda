import Papa from 'papaparse';

export const MAX_SHEET_MEGABYTES = 20;

const SEPARATORS = [',', ';', '\t', '|'];
/** Titles and notes may stand above the header, for this many lines. */
const HEADER_SEARCH_LINES = 50;
const LEVEL_TITLES = ['file', 'filename', 'levelfile', 'path', 'levelname', 'name', 'level', 'levelid', 'id', 'stage'];

export interface SheetRow<Key extends string> {
  readonly line: number;
  /** What the row calls its level, in each column that could name one, the surest first. */
  readonly labels: readonly string[];
  readonly cells: Partial<Record<Key, string>>;
}

export interface SheetShape<Key extends string> {
  /** The titles that each column may have, best first, as lower-case letters alone. */
  readonly titles: Record<Key, readonly string[]>;
  /** The sets of columns that are enough. */
  readonly needs: readonly (readonly Key[])[];
  /** A header to show as an example. */
  readonly example: string;
}

export interface Sheet<Key extends string> {
  /** The columns' titles as they were written. */
  readonly header: Partial<Record<Key, string>>;
  readonly rows: readonly SheetRow<Key>[];
}

interface Line {
  readonly line: number;
  readonly fields: string[];
}

/** Loses case, spaces, marks and a unit in brackets. */
const plainTitle = (title: string): string => title.toLowerCase().replace(/[([].*|[^a-z]/gs, '');

const INVISIBLE = /\p{Cf}|[^\P{Cc}\t\n]/gu;

function textOf(bytes: Buffer): string {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  if (text.includes('\0'))
    throw new Error('this is not text that can be read; in a spreadsheet, save it as "CSV UTF-8"');
  return text.replace(/\r\n?/g, '\n').normalize('NFKC').replace(INVISIBLE, '');
}

/** Lines are counted as a spreadsheet counts its rows. `preview` reads only so many, and forgives their faults. */
function linesOf(text: string, delimiter: string, preview = 0): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  if (preview === 0 && errors.length > 0)
    throw new Error(`line ${(errors[0].row ?? 0) + 1}: a quotation mark is not closed where its cell ends`);
  const lines = data.map((record, index) => ({ line: index + 1, fields: record.map((field) => field.trim()) }));
  return lines.filter(({ fields }) => fields.some(Boolean));
}

function columnsOf({ fields }: Line, titles: readonly string[]): number[] {
  const plain = fields.map(plainTitle);
  return titles.flatMap((title) => plain.flatMap((field, column) => (field === title ? column : [])));
}

/** The separator is the one that splits some line into the columns that are needed. */
function findHeader<Key extends string>(text: string, shape: SheetShape<Key>): { header: Line; separator: string } {
  const isHeader = (line: Line): boolean =>
    columnsOf(line, LEVEL_TITLES).length > 0 &&
    shape.needs.some((keys) => keys.every((key) => columnsOf(line, shape.titles[key]).length > 0));
  for (const separator of SEPARATORS) {
    const header = linesOf(text, separator, HEADER_SEARCH_LINES).find(isHeader);
    if (header) return { header, separator };
  }
  throw new Error(`no line names the columns; the first should be like "${shape.example}"`);
}

/** Reads a table with a row for each level, as a spreadsheet saves it. Other columns are ignored. */
export function readSheet<Key extends string>(bytes: Buffer, shape: SheetShape<Key>): Sheet<Key> {
  const text = textOf(bytes);
  const { header, separator } = findHeader(text, shape);
  const levelColumns = columnsOf(header, LEVEL_TITLES);
  const columns = (Object.keys(shape.titles) as Key[]).flatMap((key) => {
    const [best, next] = columnsOf(header, shape.titles[key]);
    if (next !== undefined && plainTitle(header.fields[best]) === plainTitle(header.fields[next]))
      throw new Error(`line ${header.line}: "${header.fields[best]}" and "${header.fields[next]}" are both ${key}`);
    return best === undefined ? [] : [[key, best] as const];
  });
  const cellsOf = ({ fields }: Line): SheetRow<Key>['cells'] =>
    Object.fromEntries(columns.map(([key, column]) => [key, fields[column] ?? ''])) as SheetRow<Key>['cells'];
  const isRepeatedHeader = ({ fields }: Line): boolean => columns.every(([, at]) => fields[at] === header.fields[at]);
  const isComment = ({ fields }: Line): boolean => /^(#|\/\/)(\s|$)/.test(fields[0]);
  const body = linesOf(text, separator).filter((row) => row.line > header.line);
  const rows = body
    .filter((row) => !isRepeatedHeader(row) && !isComment(row))
    .map((row) => {
      // Otherwise 1,234 without quotes would be read as two numbers.
      if (row.fields.slice(header.fields.length).some(Boolean))
        throw new Error(`line ${row.line} has more cells than the header; put quotes around any with "${separator}"`);
      const labels = levelColumns.map((column) => row.fields[column]).filter(Boolean);
      if (labels.some((label) => label.includes('\uFFFD')))
        throw new Error(`line ${row.line}: not valid UTF-8; in a spreadsheet, save the file as "CSV UTF-8"`);
      return { line: row.line, labels, cells: cellsOf(row) };
    });
  return { header: cellsOf(header), rows };
}
