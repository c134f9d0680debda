// Row numbers and column headings. Digits are also gems, so numbers that count are labels only where something says so.
import { levelFault } from '../../level/fault.js';
import type { BoardSize } from '../../rules/plugin.js';
import { fieldsOf, type IsCell, type Row } from './lines.js';

const LARGE_BOARD = 25;
const FIRST_NUMBER = /^[\s,;]*(\d{1,3})(?:(:|\)|\.(?= )) *[,;\t]?| *[,;\t]| +)(?=.*\S)/;
const LAST_NUMBER = /(?<=\S)[ ,;\t]{1,40}(\d{1,3})$/;

const without = (line: Row, number: RegExp): Row => ({ ...line, row: line.row.replace(number, '') });
const stepsBy = (step: number, numbers: readonly string[]): boolean =>
  numbers.length > 1 && numbers.every((number, at) => number === `${Number(numbers[0]) + step * at}`);
const countsColumns = (cells: readonly string[]): boolean => /^[01]$/.test(cells[0]) && stepsBy(1, cells);
/** Down from any row of a sheet, or up from the bottom. */
const countsRows = (numbers: readonly string[]): boolean =>
  stepsBy(1, numbers) || countsColumns([...numbers].reverse());
const spellsAlphabet = (cells: readonly string[]): boolean =>
  cells.length > 1 && cells.every((cell, at) => cell.toLowerCase() === String.fromCharCode(97 + at));

/** The labels of a line such as `a b c d` or `row,1,2,3`, without its corner. */
export function headingOf(line: Row | undefined, isCell: IsCell): string[] | undefined {
  const cells = line ? fieldsOf(line, isCell) : [];
  const hasCorner = cells.length > 2 && /[\s,;]/.test(line?.row ?? '');
  const choices = [cells, ...(hasCorner && !isCell(cells[0]) ? [cells.slice(1)] : [])];
  return choices.find((labels) => (spellsAlphabet(labels) && !labels.every(isCell)) || countsColumns(labels));
}

/** Numbers that no gem could be, digits beside a board that has none, or colours that a large board does without. */
function areStrangers(numbers: readonly string[], others: readonly string[], isCell: IsCell): boolean {
  const unused = numbers.filter((number) => !others.includes(number));
  const isLettered = !others.some((cell) => /^\d/.test(cell)) && others.some((cell) => /^[^?._]/.test(cell));
  return !numbers.every(isCell) || isLettered || (unused.length > 1 && others.length >= LARGE_BOARD);
}

function refuseDoubt({ number }: Row, what: string, labels: string): never {
  const ways = `if they are ${labels}, remove them; if they are gems, put a heading a b c ... above the board`;
  throw levelFault({ line: number }, `the digits of the ${what} count by one; ${ways}`);
}

function withoutRowNumbers(rows: Row[], pattern: RegExp, letters: string[] | undefined, isCell: IsCell): Row[] {
  const found = rows.map(({ row }) => pattern.exec(row));
  const numbers = found.map((match) => match?.[1] ?? '');
  const rests = rows.map((line) => without(line, pattern));
  const cells = rests.map((line) => fieldsOf(line, isCell));
  const isWhole = rows.every((line, at) => fieldsOf(line, isCell).length === cells[at].length + 1);
  const isHeaded = letters !== undefined;
  if (found.includes(null) || (letters && isWhole && cells[0].length + 1 === letters.length)) return rows;
  if (isHeaded && rows.length === 1) return rests;
  if (!countsRows(numbers)) return rows;
  const body = headingOf(rests[0], isCell) ? cells.slice(1) : cells;
  if (isHeaded || !isWhole || found[0]?.[2] || areStrangers(numbers, body.flat(), isCell)) return rests;
  return rows.length > 2
    ? refuseDoubt(rows[0], `${pattern === FIRST_NUMBER ? 'first' : 'last'} column`, 'row numbers')
    : rows;
}

/** A board's rows without their numbers, and without the heading above or below them. */
export function withoutLabels(lines: readonly Row[], isCell: IsCell): Row[] {
  const [top, bottom] = [lines[0], lines.at(-1)].map((line) => (lines.length > 1 && headingOf(line, isCell)) || []);
  const hasFooting = spellsAlphabet(bottom);
  const body = lines.slice(0, hasFooting ? -1 : undefined);
  // Numbers with a corner beside them, or too few to be a row, are a heading for sure.
  const isSure = top.length > 0 && fieldsOf(body[1] ?? body[0], isCell).length > top.length;
  const isHeaded = spellsAlphabet(top) || isSure;
  const heading = isHeaded ? top : hasFooting ? bottom : undefined;
  let rows = body.slice(Number(isHeaded));
  if (rows.length === 0) return [...lines];
  // Gemfall prints a hole as a gap, so there the heading's indent is what tells of row numbers.
  const letters = isHeaded && /^ {3}/.test(lines[0].row) && FIRST_NUMBER.test(rows[0].row) ? [...top, '', ''] : heading;
  for (const pattern of [FIRST_NUMBER, LAST_NUMBER])
    rows = withoutRowNumbers(rows, pattern, pattern === FIRST_NUMBER ? letters : heading, isCell);

  const [first, ...others] = rows.map((line) => fieldsOf(line, isCell));
  if (heading && first.length !== heading.length)
    throw levelFault(
      { line: rows[0].number },
      `${first.length} cells under a heading of ${heading.length}; write _ for each hole`,
    );
  if (heading || others.length === 0 || first.length < 3 || !headingOf(rows[0], isCell)) return rows;
  if (areStrangers(first, others.flat(), isCell)) return rows.slice(1);
  return first.length > 3 && /\d[\s,;]+\d/.test(rows[0].row)
    ? refuseDoubt(rows[0], 'first row', 'column numbers')
    : rows;
}

/** A layer's size is known, so a line or a column too many is a label. */
export function withoutLayerLabels(lines: readonly Row[], { width, height }: BoardSize): Row[] {
  const isCell = (text: string): boolean => /^\d$/.test(text);
  const rows = lines.slice(lines.length === height + 1 && headingOf(lines[0], isCell) ? 1 : 0);
  const isNumbered = (pattern: RegExp): boolean => {
    const numbers = rows.map(({ row }) => pattern.exec(row)?.[1] ?? '');
    const counts = height === 1 ? numbers[0] !== '' : countsRows(numbers);
    return counts && rows.every((line) => fieldsOf(without(line, pattern), isCell).length === width);
  };
  const pattern = [FIRST_NUMBER, LAST_NUMBER].find(isNumbered);
  return pattern ? rows.map((line) => without(line, pattern)) : rows;
}

/** For judging a line before it is known whether the rows are numbered. */
export const withoutFirstNumber = (line: Row): Row =>
  /^\s*\d+([:.)] *\S+| +[^\s,;]{3,}$)/.test(line.row) ? without(line, FIRST_NUMBER) : line;
