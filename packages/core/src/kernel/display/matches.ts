import { cellOf, positionOf } from '../../compile/cells.js';
import { heap } from '../../engine/lanes.js';
import { bestShape, Match as Fact, groupMatches, matchOf } from '../../engine/play/grouping.js';
import { findMatches } from '../../engine/play/matches.js';
import { Cell, Plane } from '../../engine/state.js';
import { inReadingOrder, type Position } from '../../level/position.js';
import { COLORS, type Color } from '../../level/tile.js';
import type { LevelRunner } from '../level-runner.js';

/** Runs and picture shapes of one colour that share cells. */
export interface Match {
  readonly color: Color;
  /** In reading order. */
  readonly cells: readonly Position[];
  readonly runs: readonly (readonly Position[])[];
  /** The name of its best shape (`four`, `cross`, `five` or a custom one), or null if it has none. */
  readonly shape: string | null;
}

/** The matches that the JavaScript build has just grouped, in reading order. */
export function describeMatches({ tables, memory }: LevelRunner): Match[] {
  const matches = new Map<number, Match & { cells: Position[]; runs: Position[][] }>();
  const lineFrom = (cell: number, step: number, joinedAt: (each: number) => boolean): Position[] =>
    joinedAt(cell) ? [positionOf(cell), ...lineFrom(cell + step, step, joinedAt)] : [positionOf(cell)];
  const joinsAbove = (cell: number): boolean => (cell & Cell.RowMask) > 0 && memory.has(Plane.JoinedBelow, cell - 1);
  const joinsRight = (cell: number): boolean => cell >= 0 && memory.has(Plane.JoinedRight, cell);
  for (const at of memory.cellsIn(Plane.Matched).sort((a, b) => a.column - b.column || b.row - a.row)) {
    const cell = cellOf(at);
    const root = matchOf(cell);
    const color = COLORS[heap[root + Fact.Color]];
    const match = matches.get(root) ?? { color, cells: [], runs: [], shape: tables.shapes[bestShape(root)] ?? null };
    matches.set(root, match);
    match.cells.push(at);
    if (joinsAbove(cell) && !memory.has(Plane.JoinedBelow, cell))
      match.runs.push(lineFrom(cell, -1, joinsAbove).reverse());
    if (joinsRight(cell) && !joinsRight(cell - Cell.Right)) match.runs.push(lineFrom(cell, Cell.Right, joinsRight));
  }
  for (const { cells } of matches.values()) cells.sort(inReadingOrder);
  return [...matches.values()].sort((a, b) => inReadingOrder(a.cells[0], b.cells[0]));
}

/** The matches of the state that a runner has loaded on the JavaScript build. */
export function matchesOnBoard(runner: LevelRunner): Match[] {
  if (!findMatches()) return [];
  groupMatches(true);
  return describeMatches(runner);
}
