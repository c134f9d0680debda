// Row numbers and column headings. Digits are also gems, so numbers are labels only where something else says so.
import { levelFault } from '../../level/fault.js';
import { splitRow } from '../../level/rows.js';
import { colorOfSymbol } from '../../level/tile.js';
import type { BoardSize } from '../../rules/plugin.js';
import type { Warn } from '../warning.js';
import { LONGEST_ROW, type Row, trimFields } from './lines.js';

type IsCell = (text: string) => boolean;

const LARGE_BOARD = 25;
const ROW_NUMBER = /^[\s,;]*(\d{1,2})(?:(:|\)|\.(?= )) *[,;\t]?| *[,;\t]| +)(?=.*\S)/;

const cellsOf = ({ row }: Row, isCell: IsCell): string[] => splitRow(trimFields(row.slice(0, LONGEST_ROW)), isCell);
const withoutNumber = (line: Row): Row => ({ ...line, row: line.row.replace(ROW_NUMBER, '') });
const countsUp = (cells: readonly string[]): boolean =>
  cells.length > 1 && /^[01]$/.test(cells[0]) && cells.every((cell, index) => cell === `${Number(cells[0]) + index}`);
const spellsAlphabet = (cells: readonly string[]): boolean =>
  cells.length > 1 && cells.every((cell, index) => cell.toLowerCase() === String.fromCharCode(97 + index));

/** The labels of a line such as `a b c d` or `row,1,2,3`, without its corner. */
function headingOf(line: Row | undefined, isCell: IsCell): string[] | undefined {
  const cells = line ? cellsOf(line, isCell) : [];
  const choices =
    cells.length > 2 && !isCell(cells[0]) && /[\s,;]/.test(line?.row ?? '') ? [cells, cells.slice(1)] : [cells];
  return choices.find((labels) => spellsAlphabet(labels) || countsUp(labels));
}

/** Numbers that no gem could be, digits beside a board of letters, or colours that a large board does without. */
function areStrangers(numbers: readonly string[], others: readonly Row[], isCell: IsCell): boolean {
  const used = others.flatMap((line) => cellsOf(line, isCell)).map((cell) => cell[0]);
  const isLettered = !used.some((symbol) => /[1-8]/.test(symbol)) && used.some((symbol) => colorOfSymbol(symbol ?? ''));
  const unused = numbers.filter((number) => !used.includes(number));
  return !numbers.every(isCell) || (unused.length > 1 && (isLettered || used.length >= LARGE_BOARD));
}

/** The last lines, for as long as their first numbers count up or down by one. */
function numberedRun(lines: readonly Row[]): Row[] {
  const numbers = lines.map(({ row }) => Number(ROW_NUMBER.exec(row.slice(0, LONGEST_ROW))?.[1])).reverse();
  const step = numbers[1] - numbers[0] === 1 ? 1 : -1;
  const length = numbers.findIndex((number, index) => number !== numbers[0] + index * step);
  return length < 0 ? [...lines] : lines.slice(lines.length - length);
}

/** Takes the row numbers off a board's lines, and the heading above numbered rows. */
export function withoutRowNumbers(lines: readonly Row[], isCell: IsCell, warn: Warn): Row[] {
  const isAside = (line: Row): boolean => /^\s*(# |\/\/)/.test(line.row) && !headingOf(line, isCell);
  const written = lines.filter((line) => !isAside(line));
  const last = headingOf(written.at(-1), isCell);
  const footing = last && spellsAlphabet(last) && !last.every(isCell) ? written.pop() : undefined;
  // The title `1. Intro` is no numbered row.
  const isTitle = (line: Row): boolean =>
    /^\d+\W+\p{Lu}\p{Ll}{2}/u.test(line.row) && !cellsOf(line, isCell).slice(1).every(isCell);
  const run = numberedRun(written).filter((line, index) => index > 0 || !isTitle(line));
  if (run.length === 0) return lines.filter((line) => line !== footing || written.length === 0);

  const above = written[written.length - run.length - 1];
  const rests = run.map(withoutNumber);
  const width = cellsOf(rests[0], isCell).length;
  const heading = headingOf(above, isCell);
  const numbers = run.map(({ row }) => ROW_NUMBER.exec(row)?.[1] as string);
  const isWhole = !above || cellsOf(above, isCell).length !== width + 1 || !cellsOf(above, isCell).every(isCell);
  const isCounting = countsUp(numbers) || (numbers.length > 2 && countsUp([...numbers].reverse()));
  // A heading as wide as the lines names their first column too, unless it is set in to clear the numbers.
  const counts = isWhole && isCounting && (heading?.length !== width + 1 || /^ {3}/.test(above.row));
  const isSetApart = run.every((line) => ROW_NUMBER.exec(line.row)?.[2] || cellsOf(line, isCell).length !== width + 1);
  const body = headingOf(rests[0], isCell) ? rests.slice(1) : rests;
  const isHeaded =
    (heading?.length === width && (width > 2 || isCounting)) || (footing !== undefined && last?.length === width);
  const areLabels = isHeaded || (counts && (isSetApart || areStrangers(numbers, body, isCell)));
  if (heading && spellsAlphabet(heading) && areLabels && heading.length !== width) {
    const cause = `${width} cells under a heading of ${heading.length}; write _ for each hole`;
    throw levelFault({ line: run[0].number }, cause);
  }
  if (!areLabels && counts && run.length > 2) {
    warn(run[0].number, 'the first column counts the rows, but was read as gems; if it is not, add a heading a b c');
  }
  const kept = lines.filter((line) => line !== footing && !(isHeaded && heading && line === above));
  return areLabels ? kept.map((line) => rests[run.indexOf(line)] ?? line) : kept;
}

/** The heading `A B C D ...` of a sheet, unless the level has a cell for each of those letters. */
export function isColumnLetters(line: Row, isCell: IsCell): boolean {
  const cells = cellsOf(line, isCell);
  return cells.length > 2 && spellsAlphabet(cells) && !cells.every(isCell);
}

/** Takes a heading `1 2 3 4 ...` off a board's rows. */
export function withoutColumnNumbers(rows: readonly Row[], isCell: IsCell, warn: Warn): Row[] {
  const [first, ...rest] = rows;
  const numbers = first ? cellsOf(first, isCell) : [];
  if (rest.length === 0 || numbers.length < 3 || !countsUp(numbers)) return [...rows];
  if (areStrangers(numbers, rest, isCell)) return rest;
  if (numbers.length > 3 && /[\s,;]/.test(trimFields(first.row)))
    warn(first.number, 'the first row counts the columns, but was read as gems; if it is not, write a b c there');
  return [...rows];
}

/** A layer's size is known, so a line or a column too many that counts is a label. */
export function withoutLayerLabels(lines: readonly Row[], { width, height }: BoardSize): Row[] {
  const isCell = (text: string): boolean => /^\d$/.test(text);
  const rows = lines.slice(lines.length === height + 1 && headingOf(lines[0], isCell) ? 1 : 0);
  const rests = rows.map(withoutNumber);
  const areNumbered =
    numberedRun(rows).length === height && rests.every((row) => cellsOf(row, isCell).length === width);
  return areNumbered ? rests : rows;
}
