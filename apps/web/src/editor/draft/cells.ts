import {
  coversOf,
  type Grid,
  type Layered,
  makeTile,
  type Position,
  type Swap,
  type Tile,
  tilesOf,
} from '@gemfall/core';
import type { Draft } from './draft.js';

/** Everything that the board and its layers hold at one place. */
export interface DrawnCell {
  readonly tile: Tile;
  readonly cover: Layered | null;
  readonly jelly: number;
  readonly painted: boolean;
}

export const BARE_CELL: DrawnCell = { tile: { kind: 'random' }, cover: null, jelly: 0, painted: false };

export const isSame = (a: Position, b: Position): boolean => a.row === b.row && a.column === b.column;

export const holds = (cells: readonly Position[], at: Position): boolean => cells.some((cell) => isSame(cell, at));

export const touches = ({ from, to }: Swap, at: Position): boolean => isSame(from, at) || isSame(to, at);

export const isPlace = ({ board }: Draft, { row, column }: Position): boolean => board[row]?.[column] !== undefined;

/** Whether a place is on the board and no hole. */
export const isCell = ({ board }: Draft, { row, column }: Position): boolean => (board[row]?.[column] ?? '_') !== '_';

export const positionsOf = ({ board }: Draft): Grid<Position> =>
  board.map((cells, row) => cells.map((_, column) => ({ row, column })));

export function cellsOf(draft: Draft): DrawnCell[][] {
  const covers = coversOf(draft);
  return tilesOf(draft).map((tiles, row) =>
    tiles.map((tile, column) => ({
      tile,
      cover: covers[row][column],
      jelly: draft.jelly?.[row][column] ?? 0,
      painted: Boolean(draft.paint?.[row][column]),
    })),
  );
}

function withoutStrayLayers(cell: DrawnCell): DrawnCell {
  if (cell.tile.kind === 'hole') return { ...BARE_CELL, tile: cell.tile };
  return cell.tile.kind === 'empty' ? { ...cell, cover: null } : cell;
}

/** The inverse of `cellsOf`. Layers go from cells that cannot hold them, and a layer with nothing on it is left out. */
export function withCells(draft: Draft, drawn: Grid<DrawnCell>): Draft {
  const { effects, blockers } = draft.rules;
  const cells = drawn.map((line) => line.map(withoutStrayLayers));
  const layer = (read: (cell: DrawnCell) => number): Grid<number> | null => {
    const values = cells.map((line) => line.map(read));
    return values.flat().some(Boolean) ? values : null;
  };
  const covers: Record<string, Grid<number>> = {};
  for (const name of Object.keys(blockers).filter((each) => blockers[each].place === 'cover')) {
    const layers = layer(({ cover }) => (cover?.name === name ? cover.layers : 0));
    if (layers) covers[name] = layers;
  }
  return {
    ...draft,
    width: cells[0].length,
    height: cells.length,
    board: cells.map((line) => line.map(({ tile }) => makeTile(tile, effects, blockers))),
    jelly: layer(({ jelly }) => jelly),
    paint: layer(({ painted }) => Number(painted)),
    covers,
  };
}
