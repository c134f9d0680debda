import { Cell } from '../engine/state.js';
import type { Level } from '../level/level.js';
import type { Position } from '../level/position.js';

export const cellOf = ({ row, column }: Position): number => (column << Cell.ColumnShift) | row;
export const positionOf = (cell: number): Position => ({ row: cell & Cell.RowMask, column: cell >> Cell.ColumnShift });

/** Answers whether a wall lies between two neighbouring cells. Their sum names the line between them. */
export function wallsOf({ walls }: Level): (first: number, second: number) => boolean {
  const lines = new Set(walls.map(({ from, to }) => cellOf(from) + cellOf(to)));
  return (first, second) => lines.has(first + second);
}
