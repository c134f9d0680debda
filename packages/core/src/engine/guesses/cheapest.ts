// For a goal that counts things, not layers: the nearest to breaking matter most.
import { Row } from '../../mechanics/blockers/record.js';
import { excludeGroup, isStanding } from '../../mechanics/groups/cells.js';
import { Group } from '../../mechanics/groups/record.js';
import { numberAt } from '../cells.js';
import { type int, listCells, min, setWord, word } from '../lanes.js';
import { copyPlane } from '../planes.js';
import { Work } from '../scratch.js';
import { Plane } from '../state.js';
import { Setting } from '../tables.js';

/** Leaves in the Spare plane the cells of a row that are in no group. */
export function markSingles(row: int): void {
  copyPlane(Plane.Spare, word(row + Row.Plane));
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    if (isStanding(group)) excludeGroup(Plane.Spare, group);
  }
}

/** Lists each thing's layers beyond the first, and returns where the list ends. */
function listExtraLayers(row: int, first: int): int {
  markSingles(row);
  let end = listCells(Plane.Spare, 0, first);
  for (let at = first; at < end; at++)
    setWord(at, numberAt(word(row + Row.Layers), word(row + Row.LayerPlanes), word(at)));
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    setWord(end, word(word(group + Group.LayersAt)) - 1);
    if (isStanding(group)) end++;
  }
  return end;
}

/** The layers beyond the first of those `things` of a row that have the fewest. It has more things than that. */
export function fewestExtraLayers(row: int, things: int): int {
  let end = listExtraLayers(row, Work.Cells);
  if (row >= word(Setting.RowsEnd)) end = listExtraLayers(row + Row.Size, end);
  let sum: int = 0;
  let done: int = -1;
  for (let left = things; left > 0; ) {
    let least: int = 1 << 30;
    let ties: int = 0;
    for (let at: int = Work.Cells; at < end; at++) {
      if (word(at) <= done || word(at) > least) continue;
      ties = word(at) === least ? ties + 1 : 1;
      least = word(at);
    }
    sum += least * min(ties, left);
    left -= ties;
    done = least;
  }
  return sum;
}
