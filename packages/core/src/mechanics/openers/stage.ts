import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, min, read, setWord, span, word, write } from '../../engine/lanes.js';
import { clearPlane, include } from '../../engine/planes.js';
import { Goal } from '../../engine/records/goal.js';
import { Plane } from '../../engine/state.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { hasObstacle } from '../../engine/words.js';
import { exposed } from '../blockers/reach.js';
import { Row } from '../blockers/record.js';
import { wear } from '../blockers/wear.js';
import { countInGroup, excludeGroup, isStanding } from '../groups/cells.js';
import { Group } from '../groups/record.js';
import { sweepCovers, takeFirstEntries, wearGroup } from '../groups/stage.js';
import { Counter } from './record.js';

/** More than a round can gain. */
const FULL: int = 1 << 24;

/** Before a round's hits. A cell has one thing on top, so one plane serves every row. */
export function resetCounters(): void {
  for (let goal = word(Setting.GoalsEnd); goal < word(Setting.CountersEnd); goal += Goal.Size)
    setWord(word(goal + Goal.At) + Counter.Left, FULL);
  clearPlane(Plane.Openable);
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.HasCounters) === 0) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Openable, x, exposed(row, x));
  }
}

function gainOf(counter: int): int {
  return counter === 0 ? 0 : word(counter + Counter.Gained);
}

function openRow(row: int): void {
  const onTop: int = row < word(Setting.RowsEnd) ? Plane.Openable : word(row + Row.Plane);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Losing, x, and(read(onTop, x), exposed(row, x)));
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    if (!isStanding(group)) continue;
    const layers = min(gainOf(word(group + Group.Counter)), word(word(group + Group.LayersAt)));
    if (layers > 0 && countInGroup(group, Plane.Losing) > 0) {
      takeFirstEntries(group, layers);
      wearGroup(row, group, layers);
    }
    excludeGroup(Plane.Losing, group);
  }
  if (gainOf(word(row + Row.Counter)) > 0) wear(row, gainOf(word(row + Row.Counter)));
}

/** After a round's hits. The gains are all read first, so that what opens here opens nothing else. */
export function openThings(): void {
  let gains: int = 0;
  for (let goal = word(Setting.GoalsEnd); goal < word(Setting.CountersEnd); goal += Goal.Size) {
    const counter = word(goal + Goal.At);
    setWord(counter + Counter.Gained, FULL - word(counter + Counter.Left));
    gains |= word(counter + Counter.Gained);
  }
  if (gains === 0) return;
  report(Event.Opening);
  for (let row = word(Setting.Rows); row < word(Setting.EdgesEnd); row += Row.Size) {
    if (word(row + Row.HasCounters) !== 0) openRow(row);
  }
  if (hasObstacle(Obstacle.CoveredGroups)) sweepCovers();
}
