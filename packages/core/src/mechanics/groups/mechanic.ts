import type { Plan } from '../../compile/plan.js';
import { bitsToHold, type Fields, type GroupLayout, type Tables } from '../../compile/tables.js';
import { bitsBetween } from '../../engine/cells.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { coverAt } from '../../level/drawing.js';
import { cellsOfGroup } from '../../level/grid.js';
import type { Level, Group as LevelGroup } from '../../level/level.js';
import { COLORS, type Color } from '../../rules/colors.js';
import { counterFor } from '../openers/mechanic.js';
import { Entry, Group } from './record.js';

export const groupsOfRow = (tables: Tables, level: Level, name: string): GroupLayout[] =>
  tables.groups.filter(({ index }) => level.groups[index].blocker === name);

function entriesOf(colors: readonly Color[]): number[] {
  const rest = COLORS.map(() => 0);
  const entries = colors.toReversed().map((color) => COLORS.indexOf(color));
  return entries.map((color) => color | (++rest[color] << Entry.RestShift)).reverse();
}

function fieldsOf(tables: Tables, { rules }: Level, group: LevelGroup): Fields<Group, Group.Size> {
  const { from, to, layers, colors } = group;
  const counts = colors && COLORS.map((color) => colors.filter((each) => each === color).length);
  return {
    [Group.Columns]: bitsBetween(from.column, to.column),
    [Group.Rows]: bitsBetween(from.row, to.row),
    [Group.Cells]: cellsOfGroup(group).length,
    [Group.LayersAt]: tables.takeWords([layers], bitsToHold(layers)),
    [Group.ColorsAt]: counts ? tables.takeWords(counts, bitsToHold(Math.max(...counts))) : 0,
    [Group.Entries]: tables.addRecord(entriesOf(colors ?? [])),
    [Group.Reached]: 0,
    [Group.Counter]: counterFor(tables, group.opensBy ?? rules.blockers[group.blocker].opensBy),
  };
}

/** Lists the groups row by row. */
export function installGroups(tables: Tables, { level }: Plan): void {
  const { groups, rules } = level;
  const indexes = tables.rows.flatMap(({ name }) =>
    [...groups.keys()].filter((index) => groups[index].blocker === name),
  );
  tables.addList(
    Setting.Groups,
    indexes.map((index) => fieldsOf(tables, level, groups[index])),
  );
  for (const [place, index] of indexes.entries())
    tables.groups.push({ index, record: tables.get(Setting.Groups) + place * Group.Size });
  const fixedCells = groups.filter(({ blocker }) => rules.blockers[blocker].place === 'fixed').flatMap(cellsOfGroup);
  tables.enableObstacle(
    Obstacle.CoveredGroups,
    fixedCells.some((at) => coverAt(level, at)),
  );
  tables.enableObstacle(
    Obstacle.GroupColors,
    groups.some(({ colors }) => colors),
  );
}
