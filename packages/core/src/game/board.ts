import { makeTile } from '../level/checked-tiles.js';
import type { Grid, Group } from '../level/level.js';
import { type Color, isLoose, type Layered, type PieceParts, type Tile } from '../level/tile.js';
import { modernTables } from '../rules/standard.js';
import type { Blockers, Specials } from '../rules/tables.js';
import { requireBoard } from './require.js';

/** Anything that can fall. Its id stays the same from the moment it appears until it is gone. */
export interface Piece {
  readonly id: number;
  readonly kind: 'gem' | 'special' | 'ingredient' | 'blocker' | 'litBomb';
  /** Null for a rainbow or another colourless special, an ingredient, a blocker or a lit bomb. A cover that hides the colour leaves it here. */
  readonly color: Color | null;
  /** `rowLaser`, `columnLaser`, `bomb`, `rainbow`, `propeller` or a custom name; null unless it is a special. */
  readonly special: string | null;
  /** The moves left on a countdown gem. */
  readonly countdown?: number;
  /** What a loose blocker is. */
  readonly blocker?: Layered;
  /** A cover that moves with it. */
  readonly coat?: Layered;
}

/** What is left of one of a level's `groups`. */
export interface GroupState extends Pick<Group, 'blocker' | 'from' | 'to' | 'layers' | 'colors'> {
  /** Its place in the level's list. */
  readonly index: number;
}

/** A fixed blocker or a cover. The cells of a group have one layer each, and share its `group`. */
export interface Obstacle extends Layered {
  readonly group?: GroupState;
}

export type Side = 'up' | 'down' | 'left' | 'right';

export interface Cell {
  readonly piece: Piece | null;
  /** A fixed blocker. */
  readonly blocker?: Obstacle;
  /** The top cover, and all of them from the bottom up. Both are left out where there is none. */
  readonly cover?: Obstacle;
  readonly covers?: readonly Obstacle[];
  /** The edges that stand round it. One that lies between two cells is on both. */
  readonly edges?: Readonly<Partial<Record<Side, Layered>>>;
  readonly painted?: true;
  /** Layers; 0 for none. */
  readonly jelly: number;
}

/** Rows from the top, with null for a hole. */
export type Board = Grid<Cell | null>;

export interface CellContents {
  readonly piece?: Piece | null;
  readonly blocker?: Obstacle | null;
  /** It stands for `covers` where that is left out. */
  readonly cover?: Obstacle | null;
  readonly covers?: readonly Obstacle[];
  readonly edges?: Cell['edges'];
  readonly jelly?: number;
  readonly painted?: boolean;
}

export function makeCell({ piece = null, blocker, cover, covers, edges, jelly = 0, painted }: CellContents): Cell {
  const cell: { -readonly [Key in keyof Cell]: Cell[Key] } = { piece, jelly };
  const stack = covers ?? (cover && [cover]);
  if (blocker) cell.blocker = blocker;
  if (stack?.length) {
    cell.cover = stack.at(-1);
    cell.covers = stack;
  }
  if (edges && Object.keys(edges).length > 0) cell.edges = edges;
  if (painted) cell.painted = true;
  return cell;
}

/** The piece that a tile draws; null for anything fixed, and for a `?`. */
export function lookOf(tile: Tile, blockers: Blockers = modernTables.blockers): Omit<Piece, 'id'> | null {
  const { kind } = tile;
  const { color = null, special = null, countdown } = tile as PieceParts;
  if (kind === 'gem' && countdown !== undefined) return { kind, color, countdown, special };
  if (kind === 'gem' || kind === 'special' || kind === 'ingredient' || kind === 'litBomb')
    return { kind, color, special };
  if (tile.kind !== 'blocker' || !isLoose(tile, blockers)) return null;
  return { kind: 'blocker', color, special, blocker: { name: tile.blocker, layers: tile.layers } };
}

function tileOf(cell: Cell | null): Tile {
  if (!cell) return { kind: 'hole' };
  const blocker = cell.piece ? cell.piece.blocker : cell.blocker;
  if (blocker) return { kind: 'blocker', blocker: blocker.name, layers: blocker.layers };
  if (!cell.piece) return { kind: 'empty' };
  const { kind, color, special, countdown } = cell.piece;
  if (special) return { kind: 'special', special, color };
  if (color) return countdown === undefined ? { kind: 'gem', color } : { kind: 'gem', color, countdown };
  return { kind: kind === 'litBomb' ? kind : 'ingredient' };
}

/** The board as a level file draws it. Pass `level.rules.effects` and `level.rules.blockers` for a level's own. */
export function boardRows(board: Board, specials?: Specials, blockers?: Blockers): string[] {
  requireBoard(board);
  return board.map((cells) => cells.map((cell) => makeTile(tileOf(cell), specials, blockers)).join(' '));
}
