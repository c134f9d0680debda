import type { Grid } from '../level/level.js';
import { type Color, makeTile, type Tile } from '../level/tile.js';
import type { Specials } from '../rules/tables.js';

/** A gem, special or ingredient. Its id stays the same from the moment it appears until it is gone. */
export interface Piece {
  readonly id: number;
  readonly kind: 'gem' | 'special' | 'ingredient';
  /** Null for a rainbow or an ingredient. */
  readonly color: Color | null;
  /** `rowLaser`, `columnLaser`, `bomb`, `rainbow` or a custom name; null unless it is a special. */
  readonly special: string | null;
}

export interface Cell {
  readonly piece: Piece | null;
  readonly locked: boolean;
  readonly stone: boolean;
  /** Layers; 0 for none. */
  readonly crate: number;
  readonly jelly: number;
}

/** Rows from the top, with null for a hole. */
export type Board = Grid<Cell | null>;

export function lookOf(tile: Tile): Omit<Piece, 'id'> | null {
  if (tile.kind === 'gem') return { kind: 'gem', color: tile.color, special: null };
  if (tile.kind === 'special') return { kind: 'special', color: tile.color, special: tile.special };
  return tile.kind === 'ingredient' ? { kind: 'ingredient', color: null, special: null } : null;
}

function tileOf(cell: Cell | null): Tile {
  if (!cell) return { kind: 'hole' };
  if (!cell.piece)
    return cell.crate > 0 ? { kind: 'crate', layers: cell.crate } : { kind: cell.stone ? 'stone' : 'empty' };
  const { color, special } = cell.piece;
  if (special) return { kind: 'special', special, color };
  return color ? { kind: 'gem', color } : { kind: 'ingredient' };
}

/** The board as a level file draws it. Pass `level.rules.effects` for custom specials. */
export function boardRows(board: Board, specials?: Specials): string[] {
  return board.map((cells) => cells.map((cell) => makeTile(tileOf(cell), specials)).join(' '));
}
