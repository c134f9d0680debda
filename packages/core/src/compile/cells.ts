import { Cell } from '../engine/state.js';
import type { Position } from '../level/position.js';

export const cellOf = ({ row, column }: Position): number => (column << Cell.ColumnShift) | row;
export const positionOf = (cell: number): Position => ({ row: cell & Cell.RowMask, column: cell >> Cell.ColumnShift });
