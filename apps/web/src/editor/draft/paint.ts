import { type Grid, makeTile, type Position, parseTile, type Tile } from '@gemfall/core';
import { type Draft, layerOrNull } from './draft.js';

export type Brush =
  Tile | { readonly kind: 'jelly'; readonly layers: number } | { readonly kind: 'lock'; readonly on: boolean };

export interface DrawnCell {
  readonly tile: Tile;
  readonly jelly: number;
  readonly locked: boolean;
}

export function cellAt({ board, jelly, locks, rules }: Draft, { row, column }: Position): DrawnCell {
  return {
    tile: parseTile(board[row][column], rules.effects) as Tile,
    jelly: jelly?.[row][column] ?? 0,
    locked: Boolean(locks?.[row][column]),
  };
}

export const positionsOf = ({ board }: Draft): Grid<Position> =>
  board.map((cells, row) => cells.map((_, column) => ({ row, column })));

/** A layer is dropped from a cell that cannot hold it. */
function paintCell(cell: DrawnCell, brush: Brush): DrawnCell {
  const tile = brush.kind === 'jelly' || brush.kind === 'lock' ? cell.tile : brush;
  const jelly = brush.kind === 'jelly' ? brush.layers : cell.jelly;
  const locked = brush.kind === 'lock' ? brush.on : cell.locked;
  return {
    tile,
    jelly: tile.kind === 'hole' ? 0 : jelly,
    locked: locked && ['gem', 'special', 'random'].includes(tile.kind),
  };
}

/** Returns the same draft if nothing changes, so that idle strokes leave nothing to undo. */
export function paint(draft: Draft, brush: Brush, positions: readonly Position[]): Draft {
  const before = positionsOf(draft).map((line) => line.map((at) => cellAt(draft, at)));
  const after = before.map((line) => [...line]);
  for (const { row, column } of positions) after[row][column] = paintCell(before[row][column], brush);
  const draw = (cells: Grid<DrawnCell>): Pick<Draft, 'board' | 'jelly' | 'locks'> => ({
    board: cells.map((line) => line.map(({ tile }) => makeTile(tile, draft.rules.effects))),
    jelly: layerOrNull(cells.map((line) => line.map(({ jelly }) => jelly))),
    locks: layerOrNull(cells.map((line) => line.map(({ locked }) => Number(locked)))),
  });
  const drawing = draw(after);
  return JSON.stringify(drawing) === JSON.stringify(draw(before)) ? draft : { ...draft, ...drawing };
}

/** A stroke that starts on the very layer it would paint erases that layer instead. */
export function brushForStroke(draft: Draft, brush: Brush, start: Position): Brush {
  const { jelly, locked } = cellAt(draft, start);
  if (brush.kind === 'jelly' && jelly === brush.layers) return { kind: 'jelly', layers: 0 };
  return brush.kind === 'lock' ? { kind: 'lock', on: !locked } : brush;
}

export const withMirrored = ({ width }: Draft, positions: readonly Position[]): Position[] =>
  positions.flatMap((at) => [at, { row: at.row, column: width - 1 - at.column }]);

/** The cells on a straight line, so that a fast drag leaves no gaps. */
export function lineBetween(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
  }));
}
