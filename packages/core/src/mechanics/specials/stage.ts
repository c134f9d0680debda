import { hasColor, kindAt, put, specialCode } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { advance } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, listCells, read, span, word, write } from '../../engine/lanes.js';
import { bestShape, Match, matchesEnd, rewardCell } from '../../engine/play/grouping.js';
import { Aim, Goal } from '../../engine/records/goal.js';
import { Reward, Shape } from '../../engine/records/shape.js';
import { Tally, Work } from '../../engine/scratch.js';
import { Code, Kind, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo } from '../../engine/words.js';

function kindOfReward(reward: int, match: int): int {
  if (reward >= 0) return reward;
  const isRow = (word(match + Match.Longest) & 1) !== 0;
  return isRow === (reward === Reward.LaserAlong) ? Kind.RowLaser : Kind.ColumnLaser;
}

/** Puts each grouped match's special on one of its cleared cells. */
export function placeRewards(): void {
  for (let match: int = Work.Matches; match < matchesEnd(); match += Match.Size) {
    const cell = rewardCell(match);
    if (word(match + Match.Parent) !== match || cell < 0) continue;
    const shape = bestShape(match);
    const reward: int = shape < 0 ? Reward.None : word(word(Setting.Shapes) + shape * Shape.Size + Shape.Reward);
    if (reward === Reward.None) continue;
    const kind = kindOfReward(reward, match);
    put(cell, specialCode(kind) | (hasColor(kind) ? word(match + Match.Color) | Code.Colored : 0));
    addTo(Tally.Made + kind, 1);
    report(Event.Created, cell, shape);
  }
}

/** Counts the specials about to be cleared towards the fire goals. */
export function creditFired(): void {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Spare, x, and(read(Plane.Cleared, x), read(Plane.Special, x)));
  const end = listCells(Plane.Spare, 0, Work.Cells);
  for (let goal = word(Setting.Goals); goal < word(Setting.CountersEnd); goal += Goal.Size) {
    if (word(goal + Goal.Aim) !== Aim.Fire) continue;
    for (let at: int = Work.Cells; at < end; at++) advance(goal, (word(goal + Goal.Subject) >> kindAt(word(at))) & 1);
  }
}
