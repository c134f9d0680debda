import type { Position } from '../../level/position.js';
import { COLORS, makeTile, type Tile } from '../../level/tile.js';
import { Cell, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { cellOfPosition, columnAt, decodePiece, fixedCells, pieceAt, readAcross } from '../pieces.js';

export interface CellContents {
  readonly tile: Tile;
  readonly locked: boolean;
  readonly jelly: number;
}

export function describeCell(m: Machine, s: Int32Array, position: Position): CellContents {
  const at = columnAt(m, position.column);
  const y = cellOfPosition(m, position) & Cell.YMask;
  const piece = pieceAt(m, s, at, y);
  const isFixed = ((fixedCells(m, s, at) >> y) & 1) !== 0;
  const layers = readAcross(s, at + m.cratesAt, m.cratePlanes, y);
  let tile = decodePiece(m, piece);
  if (((m.cells[position.column] >> y) & 1) === 0) tile = { kind: 'hole' };
  else if (isFixed && piece === 0) tile = layers > 0 ? { kind: 'crate', layers } : { kind: 'stone' };
  return { tile, locked: isFixed && piece !== 0, jelly: readAcross(s, at + m.jellyAt, m.jellyPlanes, y) };
}

export function describeRows(m: Machine, s: Int32Array): string[] {
  return m.level.board.map((cells, row) =>
    cells.map((_, column) => makeTile(describeCell(m, s, { row, column }).tile, m.level.rules.effects)).join(' '),
  );
}

/** What a player sees waiting above a column, next first, and whether a queue goes on out of sight. */
export function describeQueue(m: Machine, s: Int32Array, x: number): { next: Tile[]; more: boolean } {
  if (m.host?.source) {
    m.host.open(m, s);
    const colors = m.host.source.upcoming?.(m.host.memory, x) ?? [];
    return { next: colors.map((color) => ({ kind: 'gem', color: COLORS[color] })), more: true };
  }
  const waiting = m.supply.queues[x].subarray(s[columnAt(m, x) + Plane.Cursor], m.supply.queueLengths[x]);
  const { visible } = m.level.refill;
  return {
    next: Array.from(waiting.subarray(0, visible), (code) => decodePiece(m, code)),
    more: waiting.length > visible,
  };
}
