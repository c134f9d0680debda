import type { Grid } from './level.js';
import type { Position, Swap } from './position.js';

export const mapGrid = <Value, Result>(grid: Grid<Value>, change: (value: Value, at: Position) => Result): Result[][] =>
  grid.map((values, row) => values.map((value, column) => change(value, { row, column })));

/** In reading order. */
export const positionsOf = (grid: Grid<unknown>): Position[] => mapGrid(grid, (_, at) => at).flat();

/** Undefined off the grid. */
export const valueAt = <Value>(grid: Grid<Value> | null, { row, column }: Position): Value | undefined =>
  grid?.[row]?.[column];

/** Whether a place is on a level's board, and no hole. */
export const isCell = (board: Grid<string>, at: Position): boolean => (valueAt(board, at) ?? '_') !== '_';

/** The cells from a top left corner to a bottom right one, in reading order. */
export function cellsOfGroup({ from, to }: Swap): Position[] {
  const cells = [];
  for (let row = from.row; row <= to.row; row++)
    for (let column = from.column; column <= to.column; column++) cells.push({ row, column });
  return cells;
}
