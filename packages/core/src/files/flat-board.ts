// Many games store a board as one list of cells, with its width and height beside it.

import { isRecord } from '../arguments.js';
import { findName, levelFault } from '../level/fault.js';
import { type Level, LIMITS } from '../level/level.js';
import { splitRow } from '../level/rows.js';
import { object, whole } from '../level/schema-parts.js';
import { validate } from '../level/validate.js';
import { mapGrids } from './data.js';
import type { Warn } from './warning.js';

export const SIZE_KEYS = ['width', 'height'];

const side = whole(1, LIMITS.boardSide);
export const sizeSchema = object({}, { width: side, height: side });
type Size = { width?: number; height?: number };
/** Whether a studio's legend has the symbol. */
type IsListed = (symbol: unknown) => boolean;

const isOneCell = (item: unknown): boolean =>
  item === null || (/^(string|number)$/.test(typeof item) && /^\S(\S|\(\d+\))?$/u.test(`${item}`));

/** The cells of a grid that is not yet in rows. */
function flatCells(grid: unknown, { width, height }: Size, isListed: IsListed): unknown[] | undefined {
  const lines = typeof grid === 'string' ? grid.trim().split('\n') : grid;
  if (!Array.isArray(lines) || lines.some((line) => line && typeof line === 'object')) return undefined;
  if (lines.length === 1) return splitRow(lines[0], () => false);
  if (height) return lines.length === height ? undefined : lines;
  if (lines.length > LIMITS.boardSide || lines.every(isListed)) return lines;
  return lines.every(isOneCell) && lines.some((line) => `${line}`.length !== width) ? lines : undefined;
}

function inRows(key: string, grid: unknown, size: Size, isListed: IsListed): unknown {
  const cells = flatCells(grid, size, isListed);
  if (!cells) return grid;
  const width = size.width ?? Math.ceil(cells.length / (size.height ?? 1));
  const height = size.height ?? Math.ceil(cells.length / width);
  if (cells.length !== width * height)
    throw levelFault(key, `${cells.length} entries do not make a board ${width} wide and ${height} high`);
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
}

/** Parses a level's data, which may give a `width` and `height` that shape its flat lists, or must fit its rows. */
export function parseSized(data: unknown, parse: (data: unknown) => Level, warn: Warn, isListed: IsListed): Level {
  if (!isRecord(data)) return parse(data);
  const entries = Object.entries(data);
  const size: Size = validate(sizeSchema, Object.fromEntries(entries.filter(([key]) => findName(key, SIZE_KEYS))), '');
  const isSized = size.width !== undefined || size.height !== undefined;
  const board = entries.find(([key]) => findName(key, ['board']))?.[1];
  if (!isSized && Array.isArray(board) && board.length > LIMITS.boardSide && board.every(isOneCell)) {
    throw levelFault(
      'board',
      `too many rows; the limit is ${LIMITS.boardSide}. For a flat list of cells, give the width`,
    );
  }
  const unsized = Object.fromEntries(entries.filter(([key]) => !findName(key, SIZE_KEYS)));
  const level = parse(
    isSized
      ? mapGrids(unsized, (grid, path) => inRows(path, grid, size, (cell) => path === 'board' && isListed(cell)))
      : unsized,
  );
  for (const key of ['width', 'height'] as const) {
    if ((size[key] ?? level[key]) !== level[key])
      throw levelFault(key, `it is ${size[key]}, but the board's is ${level[key]}`);
  }
  if (!isSized && level.width === 1 && level.height > 3)
    warn(undefined, 'the board is one column; if it is a flat list of cells, give its width');
  return level;
}
