// Reads what the engine has just taken layers from.

import { cellOf } from '../../compile/cells.js';
import type { GroupLayout } from '../../compile/tables.js';
import { cellsOfGroup } from '../../level/grid.js';
import type { Position } from '../../level/position.js';
import { Place } from '../../mechanics/blockers/record.js';
import type { Color } from '../../rules/colors.js';
import type { LevelRunner } from '../level-runner.js';
import { layersAt, layersIn } from './cells.js';
import { groupLeft } from './fittings.js';

/** A loss to whatever has this name at a cell: jelly, a cover, a coat, a blocker, a group or an edge. */
export interface BlockerHit {
  /** `jelly`, or the name of a row of the blocker table. */
  readonly blocker: string;
  readonly at: Position;
  /** Layers left after the hit. An endless blocker has as many as before. */
  readonly left: number;
  /** For a group, its index. `at` is any of its cells, `left` and `colors` are the whole group's, and at 0 it all goes. */
  readonly group?: number;
  readonly colors?: readonly Color[];
  /** For an edge, the place to the right of `at` or below it. Either may be a hole. */
  readonly to?: Position;
  /** Left out for a match or a blast. `opens` is a loss by `opensBy`, and `collapse` a cover that goes with its fixed group. */
  readonly cause?: 'opens' | 'collapse';
}

/** `number` is that of a row, or -1 for jelly. */
export function hitsOn(runner: LevelRunner, plane: number, number: number, place?: Place): BlockerHit[] {
  const row = runner.tables.rows[number];
  const side = Number(place === Place.EdgeBelow);
  return runner.memory.cellsIn(plane).map((at) => {
    if (!row) return { blocker: 'jelly', at, left: layersAt(runner, at).jelly };
    const hit = { blocker: row.name, at, left: layersIn(runner, row, cellOf(at), side) };
    return row.place === 'edge' ? { ...hit, to: { row: at.row + side, column: at.column + 1 - side } } : hit;
  });
}

export function hitOnGroup(runner: LevelRunner, plane: number, record: number): BlockerHit {
  const layout = runner.tables.groups.find((group) => group.record === record) as GroupLayout;
  const { index, layers, colors } = groupLeft(runner, layout);
  const group = runner.level.groups[index];
  const at = cellsOfGroup(group).find((each) => runner.memory.has(plane, cellOf(each))) as Position;
  return { blocker: group.blocker, at, left: layers, group: index, ...(colors && { colors }) };
}
