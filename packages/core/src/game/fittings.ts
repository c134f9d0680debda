// Groups and edges are kept on the cells that they touch, so that a board alone can be drawn.
import { cellsOfGroup, mapGrid, positionsOf, valueAt } from '../level/grid.js';
import type { Edge } from '../level/level.js';
import type { Position } from '../level/position.js';
import {
  type Board,
  type Cell,
  type CellContents,
  type GroupState,
  makeCell,
  type Obstacle,
  type Side,
} from './board.js';
import { requireBoard } from './require.js';

export type Change = [at: Position, change: (cell: Cell) => CellContents];

/** What is left of a cell when the cover or fixed blocker of that name becomes `rest`. */
export function withObstacle(
  { cover, covers = cover ? [cover] : [] }: Cell,
  name: string,
  rest?: Obstacle,
): CellContents {
  if (!covers.some((each) => each.name === name)) return { blocker: rest };
  return { covers: covers.flatMap((each) => (each.name === name ? (rest ?? []) : each)) };
}

/** With no layers, the group goes. */
export function changesOfGroup(group: GroupState): Change[] {
  const rest = group.layers > 0 ? { name: group.blocker, layers: 1, group } : undefined;
  return cellsOfGroup(group).map((at) => [at, (cell) => withObstacle(cell, group.blocker, rest)]);
}

/** With no layers, the edge goes. */
export function changesOfEdge(board: Board, { from, to, blocker: name, layers }: Edge): Change[] {
  const sides: Side[] = from.row === to.row ? ['right', 'left'] : ['down', 'up'];
  return [from, to].flatMap((at, index): Change[] => {
    const change = ({ edges }: Cell): CellContents => {
      const { [sides[index]]: _, ...others } = edges ?? {};
      return { edges: layers > 0 ? { ...others, [sides[index]]: { name, layers } } : others };
    };
    return valueAt(board, at) ? [[at, change]] : [];
  });
}

/** Marks the groups and edges that stand on a board whose cells are otherwise complete. */
export function withFittings(board: Board, groups: readonly GroupState[], edges: readonly Edge[]): Board {
  const rows = mapGrid(board, (cell) => cell);
  const standing = groups.filter(({ layers }) => layers > 0);
  for (const [{ row, column }, change] of [
    ...standing.flatMap(changesOfGroup),
    ...edges.flatMap((edge) => changesOfEdge(board, edge)),
  ]) {
    const cell = rows[row][column] as Cell;
    rows[row][column] = makeCell({ ...cell, ...change(cell) });
  }
  return rows;
}

/** The groups that still stand, in the level's order. */
export function groupsOn(board: Board): GroupState[] {
  requireBoard(board);
  const obstacles = board.flat().flatMap((cell) => [cell?.blocker, ...(cell?.covers ?? [])]);
  const groups = new Map(obstacles.flatMap((each) => (each?.group ? [[each.group.index, each.group] as const] : [])));
  return [...groups.values()].sort((a, b) => a.index - b.index);
}

/** The edges that still stand, in reading order. */
export function edgesOn(board: Board): Edge[] {
  requireBoard(board);
  return positionsOf(board).flatMap((from) => {
    const [right, below] = [
      { ...from, column: from.column + 1 },
      { ...from, row: from.row + 1 },
    ];
    const lines = [
      [right, valueAt(board, from)?.edges?.right ?? valueAt(board, right)?.edges?.left],
      [below, valueAt(board, from)?.edges?.down ?? valueAt(board, below)?.edges?.up],
    ] as const;
    return lines.flatMap(([to, edge]) => (edge ? { from, to, blocker: edge.name, layers: edge.layers } : []));
  });
}
