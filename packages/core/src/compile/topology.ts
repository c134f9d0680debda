import { Cell, Plane } from '../engine/state.js';
import { Feature } from '../engine/tables.js';
import type { Flow } from '../level/flow.js';
import { isCell } from '../level/grid.js';
import type { Position } from '../level/position.js';
import { cellOf, positionOf } from './cells.js';
import type { Plan } from './plan.js';
import type { Tables } from './tables.js';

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

/** Turns the level's flow and walls into planes. */
export function compileTopology(tables: Tables, plan: Plan): void {
  const { level, flow } = plan;
  const cells = plan.cells.map(({ at }) => at);
  tables.chutes = flow.chutes;
  tables.mark(Plane.Cells, cells);
  for (const [step, walls, open] of [
    [Cell.Right, Plane.WallsRight, Plane.OpenRight],
    [1, Plane.WallsBelow, Plane.OpenBelow],
  ]) {
    const lying = level.walls.filter(({ from, to }) => Math.abs(cellOf(from) - cellOf(to)) === step);
    const walled = new Set(lying.map(({ from, to }) => Math.min(cellOf(from), cellOf(to))));
    const isOpen = (at: Position): boolean =>
      isCell(level.board, positionOf(cellOf(at) + step)) && !walled.has(cellOf(at));
    tables.mark(walls, [...walled].map(positionOf));
    tables.mark(open, cells.filter(isOpen));
  }

  const links: Position[] = [];
  for (const stretch of flow.chutes.flatMap((chute) => stretchesOf(plan, chute))) {
    const [{ row: top, column }] = stretch;
    for (let row = top; row < stretch[stretch.length - 1].row; row++) links.push({ row, column });
  }
  tables.mark(Plane.Links, links);
  tables.mark(
    Plane.Shafts,
    links.filter((at) => !isCell(level.board, at)),
  );
  const sources = flow.chutes.filter(({ hasSource }) => hasSource).map(({ cells: [first] }) => first);
  const isPlain =
    level.portals.length === 0 && flow.chutes.length === new Set(sources.map(({ column }) => column)).size;
  tables.enable(Feature.Shelters, !isPlain || plan.hasFixed);
  tables.mark(Plane.AllSources, sources);
  tables.mark(
    Plane.Sources,
    sources.filter(({ column }, index) => sources[index - 1]?.column !== column),
  );
}
