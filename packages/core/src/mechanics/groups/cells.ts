import { cellAt } from '../../engine/cells.js';
import {
  and,
  COLUMNS,
  count,
  inColumns,
  type int,
  type Lanes,
  lowestBit,
  read,
  span,
  splat,
  word,
} from '../../engine/lanes.js';
import { exclude } from '../../engine/planes.js';
import { Group } from './record.js';

export function isStanding(group: int): boolean {
  return word(word(group + Group.LayersAt)) > 0;
}

export function cellsOfGroup(group: int, x: int): Lanes {
  return and(splat(word(group + Group.Rows)), inColumns(word(group + Group.Columns) >> x));
}

export function firstCellOfGroup(group: int): int {
  return cellAt(lowestBit(word(group + Group.Columns)), lowestBit(word(group + Group.Rows)));
}

/** How many of a plane's cells are in a group. */
export function countInGroup(group: int, plane: int): int {
  let cells: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) cells += count(and(read(plane, x), cellsOfGroup(group, x)));
  return cells;
}

export function excludeGroup(plane: int, group: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) exclude(plane, x, cellsOfGroup(group, x));
}
