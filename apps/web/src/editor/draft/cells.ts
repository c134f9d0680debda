import {
  type Blockers,
  type Grid,
  type Layered,
  makeTile,
  type Position,
  type Swap,
  stacksOf,
  type Tile,
  tilesOf,
} from '@gemfall/core';
import type { Draft } from './draft.js';

/** Everything that the board and its layers hold at one place. */
export interface DrawnCell {
  readonly tile: Tile;
  /** Any coat, and then the covers, from the bottom up. */
  readonly stack: readonly Layered[];
  readonly jelly: number;
  readonly painted: boolean;
}

export const BARE_CELL: DrawnCell = { tile: { kind: 'random' }, stack: [], jelly: 0, painted: false };

export const isSame = (a: Position, b: Position): boolean => a.row === b.row && a.column === b.column;

export const holds = (cells: readonly Position[], at: Position): boolean => cells.some((cell) => isSame(cell, at));

export const touches = ({ from, to }: Swap, at: Position): boolean => isSame(from, at) || isSame(to, at);

export const isPlace = ({ board }: Draft, { row, column }: Position): boolean => board[row]?.[column] !== undefined;

/** Whether a place is on the board and no hole. */
export const isCell = ({ board }: Draft, { row, column }: Position): boolean => (board[row]?.[column] ?? '_') !== '_';

export const positionsOf = ({ board }: Draft): Grid<Position> =>
  board.map((cells, row) => cells.map((_, column) => ({ row, column })));

export function cellsOf(draft: Draft): DrawnCell[][] {
  const stacks = stacksOf(draft);
  return tilesOf(draft).map((tiles, row) =>
    tiles.map((tile, column) => ({
      tile,
      stack: stacks[row][column],
      jelly: draft.jelly?.[row][column] ?? 0,
      painted: Boolean(draft.paint?.[row][column]),
    })),
  );
}

/** With no layers, it takes that cover or coat away. */
export function withLayer(cell: DrawnCell, name: string, layers: number): DrawnCell {
  const others = cell.stack.filter((each) => each.name !== name);
  return { ...cell, stack: layers > 0 ? [...others, { name, layers }] : others };
}

function withoutStrayLayers(cell: DrawnCell, blockers: Blockers): DrawnCell {
  const { tile, stack } = cell;
  if (tile.kind === 'hole') return { ...BARE_CELL, tile };
  if (tile.kind === 'empty') return { ...cell, stack: [] };
  const isFixed = tile.kind === 'blocker' && blockers[tile.blocker].place === 'fixed';
  // Of two coats, the one that was put on last stays.
  const coat = isFixed ? undefined : stack.findLast(({ name }) => blockers[name].place === 'coat');
  return { ...cell, stack: stack.filter((each) => each === coat || blockers[each.name].place === 'cover') };
}

/** The inverse of `cellsOf`. Layers go from cells that cannot hold them, and a layer with nothing on it is left out. */
export function withCells(draft: Draft, drawn: Grid<DrawnCell>): Draft {
  const { effects, blockers } = draft.rules;
  const cells = drawn.map((line) => line.map((cell) => withoutStrayLayers(cell, blockers)));
  const layer = (read: (cell: DrawnCell) => number): Grid<number> | null => {
    const values = cells.map((line) => line.map(read));
    return values.flat().some(Boolean) ? values : null;
  };
  const used = new Set(cells.flat().flatMap(({ stack }) => stack.map(({ name }) => name)));
  const covers: Record<string, Grid<number>> = {};
  for (const name of Object.keys(blockers).filter((each) => used.has(each))) {
    covers[name] = cells.map((line) => line.map(({ stack }) => stack.find((each) => each.name === name)?.layers ?? 0));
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
