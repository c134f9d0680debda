import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import {
  and,
  COLUMNS,
  countBits,
  type int,
  type Lanes,
  lowestBit,
  min,
  read,
  setWord,
  span,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { exclude, hasCells } from '../../engine/planes.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo, addToFootprint } from '../../engine/words.js';
import { queueAct } from '../actions/queue.js';
import { uncover } from '../blockers/covers.js';
import { blastable, exposed } from '../blockers/reach.js';
import { Row } from '../blockers/record.js';
import { creditLoss, isCovering, removeBroken } from '../blockers/wear.js';
import { cellsOfGroup, countInGroup, excludeGroup, firstCellOfGroup, isStanding } from './cells.js';
import { Entry, Group } from './record.js';

/** Takes the first layers that a group with colours has left. */
export function takeFirstEntries(group: int, entries: int): void {
  const colorsAt = word(group + Group.ColorsAt);
  let left = entries;
  for (let entry = word(group + Group.Entries); colorsAt !== 0 && left > 0; entry++) {
    const at = colorsAt + (word(entry) & Entry.ColorMask);
    if (word(entry) >> Entry.RestShift > word(at)) continue;
    addTo(at, -1);
    left--;
  }
}

/** Takes layers that a group has. The Losing plane says which of its cells were reached. */
export function wearGroup(row: int, group: int, layers: int): void {
  addTo(word(group + Group.LayersAt), 0 - layers);
  addToFootprint(word(group + Group.Columns));
  const isBroken = !isStanding(group);
  if (isBroken) {
    for (let x: int = 0; x < span(); x += COLUMNS) removeBroken(row, x, cellsOfGroup(group, x));
    if (isCovering(row)) uncover();
  }
  creditLoss(row, layers, isBroken ? 1 : 0);
  if (word(row + Row.Actor) >= 0) queueAct(word(row + Row.Actor), firstCellOfGroup(group), group, isBroken);
  report(Event.GroupHit, Plane.Losing, group);
}

/** Each colour that reaches the group takes a layer of its own, and then each blasted cell the first that is left. */
function takeColors(row: int, group: int, blast: int): int {
  const colors = word(group + Group.Reached);
  for (let rest = colors; rest !== 0; rest &= rest - 1) addTo(word(group + Group.ColorsAt) + lowestBit(rest), -1);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, and(read(blast, x), blastable(row, x)));
  const blasted = min(countInGroup(group, Plane.Spare), word(word(group + Group.LayersAt)) - countBits(colors));
  takeFirstEntries(group, blasted);
  return countBits(colors) + blasted;
}

/** Takes a row's groups out of the Losing plane, and their layers with them. */
export function damageGroups(row: int, blast: int): void {
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    const cells = isStanding(group) ? countInGroup(group, Plane.Losing) : 0;
    if (cells === 0) continue;
    const hasColors = word(group + Group.ColorsAt) !== 0;
    wearGroup(row, group, hasColors ? takeColors(row, group, blast) : min(cells, word(word(group + Group.LayersAt))));
    excludeGroup(Plane.Losing, group);
  }
}

function sweep(row: int, x: int, cells: Lanes): void {
  const layers = word(row + Row.Layers);
  for (let plane = layers; plane < layers + word(row + Row.LayerPlanes); plane++) exclude(plane, x, cells);
  exclude(Plane.Openable, x, and(cells, exposed(row, x)));
  removeBroken(row, x, cells);
}

/** Takes a row's groups out of the Losing plane. One that has a cell there goes whole. */
function sweepGroups(row: int): void {
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    if (!isStanding(group) || countInGroup(group, Plane.Losing) === 0) continue;
    takeFirstEntries(group, word(word(group + Group.LayersAt)));
    setWord(word(group + Group.LayersAt), 0);
    addToFootprint(word(group + Group.Columns));
    for (let x: int = 0; x < span(); x += COLUMNS) sweep(row, x, cellsOfGroup(group, x));
    report(Event.GroupHit, Plane.Losing, group, 1);
    excludeGroup(Plane.Losing, group);
  }
}

/** Removes the covers that lay over a fixed group which has gone. They count for nothing. */
export function sweepCovers(): void {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, without(read(word(Setting.Covered), x), read(Plane.Fixed, x)));
  if (!hasCells(Plane.Candidates)) return;
  for (let row = word(Setting.Coverings); row < word(Setting.RowsEnd); row += Row.Size) {
    for (let x: int = 0; x < span(); x += COLUMNS)
      write(Plane.Losing, x, and(read(Plane.Candidates, x), read(word(row + Row.Plane), x)));
    sweepGroups(row);
    for (let x: int = 0; x < span(); x += COLUMNS) sweep(row, x, read(Plane.Losing, x));
    report(Event.Swept, Plane.Losing, word(row + Row.Number));
  }
  uncover();
}
