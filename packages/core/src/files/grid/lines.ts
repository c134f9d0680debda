import { levelFault } from '../../level/fault.js';
import { splitRow } from '../../level/rows.js';
import { FILE_LIMITS } from '../limits.js';

export type IsCell = (text: string) => boolean;

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A line, and the row that it holds if it is one. */
export interface Row extends Line {
  readonly row: string;
}

/** More characters than any row can need; the rest of a longer line says nothing new. */
export const LONGEST_ROW = 4000;

/** What a spreadsheet writes on a row with nothing in it, or as the first line to name its separator. */
const FILLER = /^(?:[\s,;"]*|"?sep=.?"?\s*)$/i;

/** Data tools write a row of digits as `1.0,2.0,3.0`. */
function withWholeNumbers(line: string): string {
  const cells = line.trim().split(/[\s,;]+/, 30);
  const isDecimal =
    !/^\W*\p{L}{3}/u.test(line) && cells.filter((cell) => /^\d\.0+$/.test(cell)).length > 1 && /[,;\t]/.test(line);
  return isDecimal ? line.replace(/(?<![^\s,;])(\d)\.0+(?![^\s,;])/g, '$1') : line;
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, line] of text.split(/[\n\u0085]/).entries()) {
    const visible = withWholeNumbers(line.replace(/[\u200B\uFEFF]/g, ''));
    if (FILLER.test(visible)) continue;
    if (lines.push({ number: index + 1, text: visible }) > FILE_LIMITS.gridLines) {
      throw levelFault('', `too many lines; the limit is ${FILE_LIMITS.gridLines}, and 26 rows for a board`);
    }
  }
  return lines;
}

/** Drops the empty fields at the end of a line, quoted or not. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0) {
    if (/[\s,;]/.test(text[end - 1])) end--;
    else if (/^[,;\t]""$/.test(text.slice(Math.max(0, end - 3), end))) end -= 3;
    else break;
  }
  return text.slice(0, end);
}

/** Drops them at both ends. */
export function trimFields(text: string): string {
  return withoutPadding(text).replace(/^(?:[\s,;]|""(?=[,;\t])){1,1000}/, '');
}

export const fieldsOf = ({ row }: Row, isCell: IsCell): string[] =>
  splitRow(trimFields(row.slice(0, LONGEST_ROW)), isCell);

/** The text of one CSV field. */
export function unquote(field: string): string {
  const inside = field.slice(1, -1);
  const isQuoted = field.length > 1 && field[0] === '"' && field.endsWith('"');
  return isQuoted && !inside.replaceAll('""', '').includes('"') ? inside.replaceAll('""', '"') : field;
}

/** No cell holds a quotation mark, so a row simply loses them. */
export function withoutQuotes(text: string): string {
  return text.replace(/["'“”‘’]/g, '');
}

/** The rows of a grid, less any empty columns that a sheet has to its left. */
export function withoutMargin(lines: readonly Row[]): string[] {
  const rows = lines.map(({ row }) => row);
  const margins = rows.map((row) => row.slice(0, row.search(/[^\s,;]/)).replace(/[^,;\t]/g, '').length);
  const margin = new RegExp(`^(?:[^,;\\t]*[,;\\t]){${Math.min(...margins, 1000)}}`);
  return rows.map((row) => row.replace(margin, ''));
}
