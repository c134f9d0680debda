import { quote } from '../error.js';
import type { BoardSize } from '../rules/plugin.js';
import type { Blockers } from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import { isCell, mapGrid, positionsOf, valueAt } from './grid.js';
import type { Grid } from './level.js';
import { DRAWN_UNDER } from './read-blockers.js';
import { mapCells, readRows, requireWidth } from './rows.js';
import type { CheckedGrid, CheckedLevel } from './schema.js';
import { MAX_LAYERS } from './tile.js';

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
  const known = Object.keys(blockers).filter((name) => DRAWN_UNDER[blockers[name].place] === 'covers');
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
