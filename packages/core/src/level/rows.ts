import { type FaultPlace, type GemfallError, quote, type Remedy } from '../error.js';
import type { BoardSize } from '../rules/plugin.js';
import { modernTables } from '../rules/standard.js';
import type { Blockers, Specials } from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import { isCell, mapGrid, positionsOf, valueAt } from './grid.js';
import { type Grid, LIMITS } from './level.js';
import type { CheckedGrid, CheckedLevel, CheckedRow } from './schema.js';
import { MAX_LAYERS, makeTile, parseTile, type Tile } from './tile.js';

/** The cell that a foreign symbol stands for, if any. `boardPlace` is given for the cells of a board, not of a queue. */
export type Translate = (
  symbol: string,
  specials: Specials,
  boardPlace?: FaultPlace,
  blockers?: Blockers,
) => string | undefined;

/** How one level spells its cells: with its own specials and blockers, and perhaps through a reader's legend. */
export interface Spelling {
  readonly specials: Specials;
  readonly blockers: Blockers;
  readonly translate?: Translate;
}

export function readTile(
  text: string,
  { specials, blockers, translate }: Spelling,
  boardPlace?: FaultPlace,
): Tile | undefined {
  return parseTile(translate?.(text, specials, boardPlace, blockers) ?? text, specials, blockers);
}

/** Whether a row with no separators is a single cell. `?*` stays two, and so does `S2` unless a stone can be hit. */
export function isOneCell(text: string, spelling: Spelling): boolean {
  const { specials, blockers, translate } = spelling;
  const mayBeTwo = (blockers.stone.hitBy.length > 0 ? /^\?.$/ : /^[s?].$/i).test(text);
  if (mayBeTwo && !translate?.(text, specials, undefined, blockers) && readTile(text[1], spelling)) return false;
  return readTile(text, spelling) !== undefined;
}

/**
 * A row of one cell is written with no separator, where `S2` would read back as two cells. Nothing can take that stone's
 * layers, so it keeps one.
 */
export const withLoneCellMended = (cells: string[], { specials, blockers }: Spelling): string[] =>
  cells.length === 1 && !isOneCell(cells[0], { specials, blockers }) ? [cells[0][0]] : cells;

/** A character, with whatever joins it into one emoji. */
const SYMBOL = /.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;

/** Splits a row into cells. A blank before a comma, semicolon or tab stays, as an empty string. */
export function splitRow(row: CheckedRow, isWhole: (text: string) => boolean): string[] {
  if (Array.isArray(row)) return row.map((cell) => String(cell).trim());
  const written = String(row);
  let end = written.length;
  while (end > 0 && /[\s,;]/.test(written[end - 1])) end--;
  const padded = written.slice(0, end);
  const text = padded.trim();
  if (!/[\s,;]/.test(text)) return text && isWhole(text) ? [text] : (text.match(SYMBOL) ?? []);
  // Among cells split by tabs, a leading tab is a blank cell rather than an indent.
  const fields = /[,;]/.test(text) ? text.split(/[,;]/) : (text.includes('\t') ? padded : text).split('\t');
  return fields.flatMap((field) => field.trim().split(/\s+/));
}

/** The length that most rows have; the earliest wins a tie. */
export function commonestLength(rows: readonly (readonly unknown[])[]): number {
  const lengths = rows.map(({ length }) => length);
  const counts = lengths.map((length) => lengths.filter((other) => other === length).length);
  return lengths[counts.indexOf(Math.max(...counts))] ?? 0;
}

function readRows(key: string, grid: CheckedGrid, isWhole: (text: string) => boolean): string[][] {
  const lines = typeof grid === 'string' ? grid.split(/\r\n|[\n\r]/) : grid;
  const rows: string[][] = [];
  for (const line of lines) {
    if (typeof line === 'number' && !Number.isSafeInteger(line)) {
      throw levelFault({ key, row: rows.length }, 'this row needs quotes');
    }
    const cells = splitRow(line, isWhole);
    if (cells.length === 0) continue;
    if (rows.push(cells) > LIMITS.boardSide) throw levelFault(key, `too many rows; the limit is ${LIMITS.boardSide}`);
    const place = { key, row: rows.length - 1 };
    if (cells.length > LIMITS.boardSide)
      throw levelFault(place, `${cells.length} cells; the limit is ${LIMITS.boardSide}`);
  }
  if (rows.length === 0) throw levelFault(key, 'it is empty');
  return rows;
}

function mapCells<Value>(key: string, rows: string[][], read: (text: string, place: FaultPlace) => Value): Value[][] {
  return mapGrid(rows, (text, at) => {
    const place = { key, ...at };
    if (text === '') throw levelFault(place, 'the cell is blank');
    return read(text, place);
  });
}

function requireWidth(key: string, rows: readonly unknown[][], width: number, reference: string): void {
  const row = rows.findIndex((cells) => cells.length !== width);
  if (row >= 0) throw levelFault({ key, row }, `${rows[row].length} cells, but ${reference} has ${width}`);
}

function refuseMask(rows: readonly string[][], { specials, blockers, translate }: Spelling): void {
  const cells = rows.flat();
  if (
    cells.includes('1') &&
    cells.every((cell) => /^[01]$/.test(cell) && !translate?.(cell, specials, { key: 'board' }, blockers))
  ) {
    throw levelFault('board', 'it has only 0 and 1, like a mask; read it as one, or write R for a red gem', 'mask');
  }
}

function readCell(text: string, place: FaultPlace, spelling: Spelling): string {
  const { specials, blockers } = spelling;
  const tile = readTile(text, spelling, place);
  if (tile) return makeTile(tile, specials, blockers);
  const fault = (advice: string, remedy?: Remedy): GemfallError =>
    levelFault(place, `${quote(text)} is not a cell; ${advice}`, remedy);
  if (Object.values(specials).some(({ symbol }) => symbol === text))
    throw fault('a special follows its colour, in a row with spaces');
  if (/^.?\(/.test(text)) throw fault('a countdown is a gem with 1 to 99 moves, like R(9), in a row with spaces');
  if (parseTile(text, modernTables.effects, modernTables.blockers))
    throw fault('it needs the modern preset, or a legend', 'legend');
  const letters = Object.values(blockers).flatMap(({ symbol }) => symbol ?? []);
  throw fault(`use R B G Y P O W C, 1-8 or ? . _ * ${letters.join(' ')} I, or a legend`, 'legend');
}

export function readBoard(grid: CheckedGrid, spelling: Spelling): string[][] {
  const rows = readRows('board', grid, (text) => isOneCell(text, spelling));
  const board = mapCells('board', rows, (text, place) => readCell(text, place, spelling));
  const width = commonestLength(board);
  requireWidth('board', board, width, `row ${board.findIndex(({ length }) => length === width) + 1}`);
  refuseMask(rows, spelling);
  return board.map((cells) => withLoneCellMended(cells, spelling));
}

/** Reads a layer of digits; `.` and `_` stand for 0, so that a layer can repeat the board's outline. */
export function readLayer(
  key: string,
  grid: CheckedGrid | undefined,
  size: BoardSize,
  most: number,
): number[][] | null {
  if (grid === undefined) return null;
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

/** A file's `locks` are folded in, as the cover `lock`. The result is in table order. */
export function readCovers(
  file: Pick<CheckedLevel, 'locks' | 'covers'>,
  board: Grid<string>,
  blockers: Blockers,
): Record<string, number[][]> {
  const read = (key: string, grid: CheckedGrid, most: number): number[][] => {
    const layer = readLayer(key, grid, { width: board[0].length, height: board.length }, most) as number[][];
    const bare = positionsOf(board).find((at) => valueAt(layer, at) && /^[_.]$/.test(board[at.row][at.column]));
    if (!bare) return layer;
    throw levelFault({ key, ...bare }, `${isCell(board, bare) ? 'an empty cell' : 'a hole'} cannot have a cover`);
  };
  const known = Object.keys(blockers).filter((name) => blockers[name].place === 'cover');
  const covers: Record<string, number[][]> = {};
  for (const [typed, grid] of Object.entries(file.covers ?? {})) {
    const name = pickName('covers', 'cover', typed, known);
    if (covers[name]) throw levelFault(`covers.${name}`, 'this key is given twice');
    covers[name] = read(`covers.${name}`, grid, MAX_LAYERS);
  }
  if (file.locks !== undefined) {
    covers.lock = mapGrid(read('locks', file.locks, 1), (layers, at) => {
      const more = valueAt(covers.lock, at) ?? 0;
      if (layers && more) throw levelFault({ key: 'covers.lock', ...at }, 'locks has a lock here already');
      return layers + more;
    });
  }
  return Object.fromEntries(known.filter((name) => covers[name]).map((name) => [name, covers[name]]));
}
