import { parse } from 'csv-parse/sync';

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

function linesOf(bytes: Buffer, delimiter: string, toLine?: number): Line[] {
  const lines: Line[] = [];
  parse(bytes, {
    ...{ delimiter, record_delimiter: ['\r\n', '\n', '\r'], bom: true, to_line: toLine },
    ...{ relax_column_count: true, relax_quotes: true, skip_records_with_error: toLine !== undefined },
    on_record(record: string[], { lines: line }) {
      const fields = record.map((field) =>
        field
          .normalize('NFKC')
          .replace(/\p{Cf}|^\p{Cc}+|\p{Cc}$/gu, '')
          .trim(),
      );
      if (fields.some(Boolean)) lines.push({ line, fields });
      return null;
    },
  });
  return lines;
}

function columnsOf({ fields }: Line, titles: readonly string[]): number[] {
  const plain = fields.map(plainTitle);
  return titles.flatMap((title) => plain.flatMap((field, column) => (field === title ? column : [])));
}

/** The separator is the one that splits some line into the columns that are needed. */
function findHeader<Key extends string>(bytes: Buffer, shape: SheetShape<Key>): { header: Line; separator: string } {
  const isHeader = (line: Line): boolean =>
    columnsOf(line, LEVEL_TITLES).length > 0 &&
    shape.needs.some((keys) => keys.every((key) => columnsOf(line, shape.titles[key]).length > 0));
  for (const separator of SEPARATORS) {
    const header = linesOf(bytes, separator, HEADER_SEARCH_LINES).find(isHeader);
    if (header) return { header, separator };
  }
  if (bytes.includes(0)) throw new Error('this is not text that can be read; in a spreadsheet, save it as "CSV UTF-8"');
  throw new Error(`no line names the columns; the first should be like "${shape.example}"`);
}

/** Reads a table with a row for each level, as a spreadsheet saves it. Other columns are ignored. */
export function readSheet<Key extends string>(bytes: Buffer, shape: SheetShape<Key>): Sheet<Key> {
  const { header, separator } = findHeader(bytes, shape);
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
  const body = linesOf(bytes, separator).filter((row) => row.line > header.line);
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
