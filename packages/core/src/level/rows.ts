import { quote } from '../error.js';
import type { BoardSize } from '../rules/plugin.js';
import type { Specials } from '../rules/tables.js';
import { levelFault } from './fault.js';
import { LIMITS } from './level.js';
import { makePosition } from './position.js';
import type { CheckedGrid, CheckedRow } from './schema.js';
import { makeTile, parseTile } from './tile.js';

/** Splits a row into cells. A blank between two commas, semicolons or tabs stays, as an empty string. */
export function splitRow(row: CheckedRow, isOneCell: (text: string) => boolean): string[] {
  if (Array.isArray(row)) return row.map((cell) => String(cell).trim());
  const text = String(row).trim();
  if (!/[\s,;]/.test(text)) return isOneCell(text) ? [text] : [...text];
  const cells = text
    .replace(/[^\S\t]+/g, ' ')
    .split(/[,;]/.test(text) ? /[,;]/ : '\t')
    .flatMap((field) => field.trim().split(/\s+/));
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function readRows(key: string, grid: CheckedGrid, isOneCell: (text: string) => boolean): string[][] {
  const lines = typeof grid === 'string' ? grid.split(/\r\n|[\n\r]/) : grid;
  const rows: string[][] = [];
  for (const line of lines) {
    const cells = splitRow(line, isOneCell);
    if (cells.length === 0) continue;
    if (rows.push(cells) > LIMITS.boardSide) throw levelFault(key, `too many rows; the limit is ${LIMITS.boardSide}`);
    const place = `${key} row ${rows.length}`;
    if (cells.length > LIMITS.boardSide)
      throw levelFault(place, `${cells.length} cells; the limit is ${LIMITS.boardSide}`);
  }
  if (rows.length === 0) throw levelFault(key, 'it is empty');
  return rows;
}

function mapCells<Value>(key: string, rows: string[][], read: (text: string, place: string) => Value): Value[][] {
  return rows.map((cells, row) =>
    cells.map((text, column) => {
      const place = `${key} cell ${makePosition({ row, column })}`;
      if (text === '') throw levelFault(place, 'the cell is blank');
      return read(text, place);
    }),
  );
}

function requireWidth(key: string, rows: readonly unknown[][], width: number, reference: string): void {
  const row = rows.findIndex((cells) => cells.length !== width);
  if (row >= 0) throw levelFault(`${key} row ${row + 1}`, `${rows[row].length} cells, but ${reference} has ${width}`);
}

export function readBoard(grid: CheckedGrid, specials: Specials): string[][] {
  const rows = readRows('board', grid, (text) => parseTile(text, specials) !== undefined);
  const board = mapCells('board', rows, (text, place) => {
    const tile = parseTile(text, specials);
    if (tile) return makeTile(tile, specials);
    const isMark = Object.values(specials).some(({ symbol }) => symbol === text);
    const advice = isMark
      ? 'a row with specials needs spaces between its cells'
      : 'use R B G Y P O W C, 1-8 or ? . _ * X S I';
    throw levelFault(place, `${quote(text)} is not a cell; ${advice}`);
  });
  requireWidth('board', board, board[0].length, 'row 1');
  return board;
}

/** Reads a layer of digits; `.` and `_` stand for 0, so that a layer can repeat the board's outline. */
export function readLayer(key: string, grid: CheckedGrid, size: BoardSize, most: number): number[][] {
  const layer = mapCells(
    key,
    readRows(key, grid, () => false),
    (text, place) => {
      if (text === '.' || text === '_') return 0;
      if (/^\d$/.test(text) && Number(text) <= most) return Number(text);
      throw levelFault(place, `expected a digit from 0 to ${most}, not ${quote(text)}`);
    },
  );
  if (layer.length !== size.height) throw levelFault(key, `${layer.length} rows, but the board has ${size.height}`);
  requireWidth(key, layer, size.width, 'the board');
  return layer;
}
