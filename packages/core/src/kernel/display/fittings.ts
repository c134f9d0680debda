// Reads the groups, edges and patience of the state that a runner has loaded.

import { cellOf } from '../../compile/cells.js';
import { layoutOfRow } from '../../compile/codes.js';
import type { GroupLayout } from '../../compile/tables.js';
import type { Edge } from '../../level/level.js';
import { Entry, Group } from '../../mechanics/groups/record.js';
import type { Color } from '../../rules/colors.js';
import type { LevelRunner } from '../level-runner.js';
import { layersIn } from './cells.js';

export interface GroupLeft {
  /** Its place in the level's list. */
  readonly index: number;
  readonly layers: number;
  readonly colors: Color[] | null;
}

export function groupLeft({ level, memory: { heap } }: LevelRunner, { index, record }: GroupLayout): GroupLeft {
  const isLeft = (_: Color, place: number): boolean => {
    const entry = heap[heap[record + Group.Entries] + place];
    return entry >> Entry.RestShift <= heap[heap[record + Group.ColorsAt] + (entry & Entry.ColorMask)];
  };
  return {
    index,
    layers: heap[heap[record + Group.LayersAt]],
    colors: level.groups[index].colors?.filter(isLeft) ?? null,
  };
}

/** In the level's order, with no layers once they are gone. */
export const groupsLeft = (runner: LevelRunner): GroupLeft[] =>
  runner.tables.groups.map((group) => groupLeft(runner, group)).sort((a, b) => a.index - b.index);

/** Those that still stand. */
export function edgesLeft(runner: LevelRunner): Edge[] {
  return runner.level.edges.flatMap((edge) => {
    const { from, to, blocker } = edge;
    const layers = layersIn(runner, layoutOfRow(runner.tables, blocker), cellOf(from), to.row - from.row);
    return layers > 0 ? { ...edge, layers } : [];
  });
}

/** For each row with `patience` or `onIdle`, the quiet moves after which it next acts. */
export function patienceLeft({ level, tables, memory }: LevelRunner): [name: string, moves: number][] {
  return tables.rows.flatMap(({ name }): [string, number][] => {
    const { patience, onIdle } = level.rules.blockers[name];
    if (patience) return [[name, patience - memory.heap[tables.waits.get(name) as number]]];
    return onIdle ? [[name, 1]] : [];
  });
}
