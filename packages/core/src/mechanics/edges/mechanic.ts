import { cellOf } from '../../compile/cells.js';
import { codeOf, layoutOfRow } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { positionsOf } from '../../level/grid.js';

export function installEdges(tables: Tables, { level }: Plan): void {
  if (level.edges.length === 0) return;
  tables.enableObstacle(Obstacle.Edges);
  tables.set(Setting.InRange, tables.addTablePlane(positionsOf(level.board)));
  for (const { from, to, blocker, layers } of level.edges) {
    const { plane, layersAt, layerPlanes, placePlane } = layoutOfRow(tables, blocker);
    const side = to.row - from.row;
    tables.drawing.push([cellOf(from), codeOf(plane + side, layersAt + side * layerPlanes, layers - 1)]);
    tables.drawing.push([cellOf(from), codeOf(placePlane + side)]);
  }
}
