import { type FaultPlace, type GemfallError, quote, type Remedy } from '../error.js';
import { CATALOGUE } from '../rules/catalogue.js';
import { modernTables } from '../rules/standard.js';
import type { Blockers, Specials } from '../rules/tables.js';
import { levelFault, nearMiss } from './fault.js';
import { mapGrid } from './grid.js';
import { LIMITS } from './level.js';
import { DRAWN_UNDER, withArticle } from './read-blockers.js';
import type { CheckedGrid, CheckedRow } from './schema.js';
import { isColorless, makeTile, parseLayered, parseSymbols, parseTile, type Tile } from './tile.js';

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

/**
 * Whether a row with no separators is a single cell. `?*` stays two, and so does `S2` unless a stone can be hit.
 * A name is one cell only if its row has no symbol: `MOSS` is four.
 */
export function isOneCell(text: string, spelling: Spelling): boolean {
  const { specials, blockers, translate } = spelling;
  const mayBeTwo = (blockers.stone.hitBy.length > 0 ? /^\?.$/ : /^[s?].$/i).test(text);
  if (mayBeTwo && !translate?.(text, specials, undefined, blockers) && readTile(text[1], spelling)) return false;
  const tile = readTile(text, spelling);
  if (tile?.kind !== 'blocker' || !blockers[tile.blocker].symbol) return tile !== undefined;
  return !!(translate?.(text, specials, undefined, blockers) ?? parseSymbols(text, specials, blockers));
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

export function readRows(key: string, grid: CheckedGrid, isWhole: (text: string) => boolean): string[][] {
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

export function mapCells<Value>(
  key: string,
  rows: string[][],
  read: (text: string, place: FaultPlace) => Value,
): Value[][] {
  return mapGrid(rows, (text, at) => {
    const place = { key, ...at };
    if (text === '') throw levelFault(place, 'the cell is blank');
    return read(text, place);
  });
}

export function requireWidth(key: string, rows: readonly unknown[][], width: number, reference: string): void {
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
  const marked = text.length === 2 && Object.keys(specials).find((name) => specials[name].symbol === text[1]);
  if (marked && isColorless(marked, specials))
    throw fault(`the ${marked} has no colour here, so write ${text[1]} alone`);
  const name = text.replace(/\d+$/, '');
  const row = blockers[parseLayered(name, blockers)?.name ?? ''];
  if (row && DRAWN_UNDER[row.place] === 'board') throw fault('a blocker has 1 to 9 layers; a group can have more');
  if (row) throw fault(`it is ${withArticle(row.place)}, so draw it under ${DRAWN_UNDER[row.place]}`);
  if (Object.hasOwn(CATALOGUE.blockers, name))
    throw fault(`to take it from the catalogue, add "catalogue: [${name}]" to the rules`);
  const meant =
    name.length > 3 &&
    nearMiss(
      name,
      Object.keys(blockers).filter((each) => !blockers[each].symbol),
    );
  if (meant) throw fault(`did you mean "${meant}"?`, 'legend');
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
