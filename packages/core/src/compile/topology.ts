import { Plane } from '../engine/state.js';
import { Feature } from '../engine/tables.js';
import type { Position } from '../level/position.js';
import type { Layered } from '../level/tile.js';
import type { Flow } from './flow.js';
import type { Plan } from './plan.js';
import { cellOf, type Tables } from './tables.js';

/** A chute's cells, cut at its portals into parts that fall straight down. */
export function stretchesOf({ level }: Plan, { cells }: Flow['chutes'][number]): Position[][] {
  const ends = new Set(level.portals.map(({ to }) => cellOf(to)));
  const stretches: Position[][] = [];
  for (const at of cells) {
    if (stretches.length === 0 || ends.has(cellOf(at))) stretches.push([]);
    stretches[stretches.length - 1].push(at);
  }
  return stretches;
}

export const rowsIn = (cells: readonly Position[]): number => cells.reduce((bits, { row }) => bits | (1 << row), 0);

/** Turns the level's flow and walls into planes. */
export function compileTopology(tables: Tables, plan: Plan): void {
  const { level, flow } = plan;
  const cells = plan.cells.map(({ at }) => at);
  const isCell = (row: number, column: number): boolean => (level.board[row]?.[column] ?? '_') !== '_';
  // The sum of two neighbours names the edge between them.
  const edgeOf = (from: Position, to: Position): string => `${from.row + to.row} ${from.column + to.column}`;
  const walls = new Set(level.walls.map(({ from, to }) => edgeOf(from, to)));
  const openTo = (down: number, right: number): Position[] =>
    cells.filter((at) => {
      const next = { row: at.row + down, column: at.column + right };
      return isCell(next.row, next.column) && !(walls.size > 0 && walls.has(edgeOf(at, next)));
    });
  tables.chutes = flow.chutes;
  tables.mark(Plane.Cells, cells);
  tables.mark(Plane.OpenRight, openTo(0, 1));
  tables.mark(Plane.OpenBelow, openTo(1, 0));

  const links: Position[] = [];
  for (const stretch of flow.chutes.flatMap((chute) => stretchesOf(plan, chute))) {
    const [{ row: top, column }] = stretch;
    for (let row = top; row < stretch[stretch.length - 1].row; row++) links.push({ row, column });
  }
  tables.mark(Plane.Links, links);
  tables.mark(
    Plane.Shafts,
    links.filter(({ row, column }) => !isCell(row, column)),
  );
  const sources = flow.chutes.filter(({ hasSource }) => hasSource).map(({ cells: [first] }) => first);
  const isFixed = ({ name }: Layered): boolean => level.rules.blockers[name].place !== 'loose';
  const isPlain =
    level.portals.length === 0 && flow.chutes.length === new Set(sources.map(({ column }) => column)).size;
  tables.enable(Feature.Shelters, !isPlain || plan.blockers.some(isFixed));
  tables.mark(Plane.AllSources, sources);
  tables.mark(
    Plane.Sources,
    sources.filter(({ column }, index) => sources[index - 1]?.column !== column),
  );
}
