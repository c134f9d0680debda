// What a drag does with each kind of tool. A point is a position with fractions, whole at the centre of a cell.
import type { Layered, Position, Swap } from '@gemfall/core';
import { holds, isCell, isPlace, isSame } from '../draft/cells.js';
import type { Draft } from '../draft/draft.js';
import { hasWall, withBeltStep, withPortal, withWall } from '../draft/fittings.js';
import { cornersOf, rectangleOf, withGroup } from '../draft/groups.js';
import { type Brush, brushForStroke, lineBetween, mirrored, paint, withMirrored } from '../draft/paint.js';
import { isLink, type Tool } from './tools.js';

/** How near the middle of an edge a drag must pass, in cells. A drag along a line misses the edges across it by 0.5. */
const EDGE_REACH = 0.3;
const SAMPLES_PER_CELL = 10;

/** The board as a stroke finds it. */
export interface Surface {
  readonly mirror: boolean;
  draft(): Draft;
  edit(change: (draft: Draft) => Draft): void;
  /** Shows a portal or a group that is being drawn. */
  aim(portal: Swap | null): void;
  /** A press that never left its cell. */
  pick(at: Position): void;
}

export interface Stroke {
  move(point: Position): void;
  end?(point: Position): void;
}

/** Adding 0 turns -0 into 0. */
export const cellOf = ({ row, column }: Position): Position => ({
  row: Math.round(row) + 0,
  column: Math.round(column) + 0,
});

export function paintCells({ edit, mirror }: Surface, brush: Brush, cells: readonly Position[]): void {
  edit((draft) => paint(draft, brush, mirror ? withMirrored(draft, cells) : cells));
}

export function setWall({ edit, mirror }: Surface, wall: Swap, on: boolean, edge?: Layered): void {
  edit((draft) => {
    const changed = withWall(draft, wall, on, edge);
    return mirror
      ? withWall(changed, { from: mirrored(draft, wall.to), to: mirrored(draft, wall.from) }, on, edge)
      : changed;
  });
}

export function setGroup({ edit, mirror }: Surface, name: string, ends: Swap): void {
  edit((draft) => {
    const corners = rectangleOf(draft, name, ends);
    const twin = cornersOf({ from: mirrored(draft, corners.from), to: mirrored(draft, corners.to) });
    const isApart = twin.from.column > corners.to.column || twin.to.column < corners.from.column;
    const changed = withGroup(draft, name, corners);
    return mirror && isApart ? withGroup(changed, name, twin) : changed;
  });
}

function brushStroke(surface: Surface, chosen: Brush, start: Position): Stroke {
  const brush = brushForStroke(surface.draft(), chosen, cellOf(start));
  let last: Position | null = null;
  return {
    move(point) {
      const [from, at] = [last, cellOf(point)];
      last = isPlace(surface.draft(), at) ? at : null;
      if (last && !(from && isSame(from, at))) paintCells(surface, brush, lineBetween(from ?? at, at));
    },
  };
}

function nearestEdge(point: Position): { wall: Swap; distance: number } {
  const { row, column } = cellOf(point);
  const [top, left] = [Math.floor(point.row), Math.floor(point.column)];
  const lying = Math.hypot(point.row - top - 0.5, point.column - column);
  const standing = Math.hypot(point.row - row, point.column - left - 0.5);
  return lying < standing
    ? { wall: { from: { row: top, column }, to: { row: top + 1, column } }, distance: lying }
    : { wall: { from: { row, column: left }, to: { row, column: left + 1 } }, distance: standing };
}

/** Builds on every edge that it runs along or across, or takes walls down if the first edge has one. */
function wallStroke(surface: Surface, start: Position, edge?: Layered): Stroke {
  let last = start;
  let isBuilding: boolean | undefined;
  function reach(wall: Swap): void {
    const draft = surface.draft();
    if (!isPlace(draft, wall.from) || !isPlace(draft, wall.to)) return;
    isBuilding ??= !hasWall(draft, wall, edge);
    if (hasWall(draft, wall, edge) !== isBuilding) setWall(surface, wall, isBuilding, edge);
  }
  return {
    move(point) {
      const [down, right] = [point.row - last.row, point.column - last.column];
      const samples = Math.ceil(Math.hypot(down, right) * SAMPLES_PER_CELL) || 1;
      for (let sample = 0; sample <= samples; sample++) {
        const share = sample / samples;
        const { wall, distance } = nearestEdge({ row: last.row + down * share, column: last.column + right * share });
        if (distance < EDGE_REACH) reach(wall);
      }
      last = point;
    },
    end: () => isBuilding === undefined && reach(nearestEdge(start).wall),
  };
}

/** Goes from one cell to another, and makes something of the two when it ends. */
function spanStroke(surface: Surface, start: Position, finish: (ends: Swap) => void): Stroke {
  const from = cellOf(start);
  let hasLeft = false;
  return {
    move(point) {
      const to = cellOf(point);
      hasLeft ||= !isSame(from, to);
      if (hasLeft) surface.aim({ from, to: isPlace(surface.draft(), to) ? to : from });
    },
    end(point) {
      if (!hasLeft) return surface.pick(from);
      surface.aim(null);
      if (isPlace(surface.draft(), cellOf(point))) finish({ from, to: cellOf(point) });
    },
  };
}

/** The neighbour of `from` that lies most nearly toward `to`. */
function stepToward(from: Position, to: Position): Position {
  const [down, right] = [to.row - from.row, to.column - from.column];
  return Math.abs(down) > Math.abs(right)
    ? { row: from.row + Math.sign(down), column: from.column }
    : { row: from.row, column: from.column + Math.sign(right) };
}

/** Lays a belt through neighbouring cells, and over holes. It is finished when it comes round to its first cell. */
function beltStroke(surface: Surface, start: Position): Stroke {
  let [head, reached] = [cellOf(start), cellOf(start)];
  let hasLeft = false;
  let isClosed = false;
  function lead(to: Position): void {
    if (!isCell(surface.draft(), head)) head = to;
    const belt = surface.draft().belts.find((cells) => holds(cells, head)) ?? [];
    const [from, next] = [head, to].map((at) => belt.findIndex((cell) => isSame(cell, at)));
    const isOwnCell = next >= 0 && Math.abs(next - from) > 1;
    isClosed = isOwnCell && next === 0;
    if (isOwnCell) return;
    const step = { from: head, to };
    surface.edit((draft) => withBeltStep(draft, step));
    head = to;
  }
  return {
    move(point) {
      const to = cellOf(point);
      while (!isClosed && isPlace(surface.draft(), to) && !isSame(reached, to)) {
        if (!hasLeft) surface.aim(null);
        hasLeft = true;
        reached = stepToward(reached, to);
        if (isCell(surface.draft(), reached)) lead(reached);
      }
    },
    end: () => hasLeft || surface.pick(head),
  };
}

/** What a tool does from a press at `start`. */
export function startStroke(surface: Surface, brush: Tool['brush'], start: Position): Stroke {
  if (!isLink(brush)) return brushStroke(surface, brush, start);
  switch (brush.kind) {
    case 'wall':
      return wallStroke(surface, start, brush.edge);
    case 'belt':
      return beltStroke(surface, start);
    case 'group':
      return spanStroke(surface, start, (ends) => setGroup(surface, brush.name, ends));
    case 'portal':
      return spanStroke(surface, start, (ends) => surface.edit((draft) => withPortal(draft, ends)));
  }
}
