import type { Position, Tile } from '@gemfall/core';
import { cellsOf, type DrawnCell, holds, withCells, withLayer } from './cells.js';
import { type Draft, ifChanged } from './draft.js';
import { fitToOutline, markedCells, withMarks, withoutLinksAt } from './fittings.js';
import { withoutGroupsAt } from './groups.js';

/** What acts on one cell at a time. A brush of no layers takes that layer away. */
export type Brush =
  | Tile
  | { readonly kind: 'jelly'; readonly layers: number }
  | { readonly kind: 'cover'; readonly name: string; readonly layers: number }
  | { readonly kind: 'paint' | 'sources' | 'exits'; readonly on: boolean }
  | { readonly kind: 'unlink' };

export function paintCell(cell: DrawnCell, brush: Brush): DrawnCell {
  switch (brush.kind) {
    case 'jelly':
      return { ...cell, jelly: brush.layers };
    case 'cover':
      return withLayer(cell, brush.name, brush.layers);
    case 'paint':
      return { ...cell, painted: brush.on };
    case 'sources':
    case 'exits':
    case 'unlink':
      return cell;
    default:
      return { ...cell, tile: brush };
  }
}

/** Returns the same draft if nothing changes, so that idle strokes leave nothing to undo. */
export function paint(draft: Draft, brush: Brush, positions: readonly Position[]): Draft {
  if (brush.kind === 'sources' || brush.kind === 'exits') return withMarks(draft, brush.kind, positions, brush.on);
  if (brush.kind === 'unlink') return withoutLinksAt(withoutGroupsAt(draft, positions), positions);
  const cells = cellsOf(draft);
  for (const { row, column } of positions) cells[row][column] = paintCell(cells[row][column], brush);
  return ifChanged(draft, fitToOutline(withCells(draft, cells)));
}

/** A stroke that starts on the very thing it would add takes that away instead. */
export function brushForStroke(draft: Draft, brush: Brush, start: Position): Brush {
  const { jelly, stack, painted } = cellsOf(draft)[start.row][start.column];
  switch (brush.kind) {
    case 'jelly':
      return jelly === brush.layers ? { ...brush, layers: 0 } : brush;
    case 'cover':
      return stack.some(({ name, layers }) => name === brush.name && layers === brush.layers)
        ? { ...brush, layers: 0 }
        : brush;
    case 'paint':
      return { ...brush, on: !painted };
    case 'sources':
    case 'exits':
      return { ...brush, on: !holds(markedCells(draft, brush.kind), start) };
    default:
      return brush;
  }
}

export const mirrored = ({ width }: Draft, { row, column }: Position): Position => ({
  row,
  column: width - 1 - column,
});

export const withMirrored = (draft: Draft, positions: readonly Position[]): Position[] =>
  positions.flatMap((at) => [at, mirrored(draft, at)]);

/** The cells on a straight line, so that a fast drag leaves no gaps. */
export function lineBetween(from: Position, to: Position): Position[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
  }));
}
