// The cells where a match would help, and how awkwardly they lie.

import { Row } from '../../mechanics/blockers/record.js';
import { goalAt, goalCells } from '../goals.js';
import {
  and,
  COLUMNS,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  readFarLeft,
  readFarRight,
  readLeft,
  readRight,
  span,
  splat,
  without,
  word,
  write,
} from '../lanes.js';
import { around, clearPlane, include, under } from '../planes.js';
import { Aim, Goal } from '../records/goal.js';
import { Plane } from '../state.js';
import { Setting } from '../tables.js';
import { hasNeeds, needsOf } from './needs.js';
import { PatternPlane } from './pattern-planes.js';

/** Cells with a neighbour of their own colour. */
export function paired(x: int): Lanes {
  const below = read(Plane.SameBelow, x);
  return or(or(below, fromAbove(below, 1)), or(read(Plane.SameRight, x), readLeft(Plane.SameRight, x)));
}

function includeWanted(goal: int): void {
  const aim = word(goal + Goal.Aim);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    let cells = goalCells(goal, x);
    if (aim === Aim.Ingredients) cells = or(cells, under(cells));
    else if (aim === Aim.Break) cells = or(cells, around(word(word(goal + Goal.Subject) + Row.Plane), x));
    include(PatternPlane.Wanted, x, and(cells, read(Plane.Cells, x)));
  }
}

/** Marks the masks. Returns whether there is any goal but score; if not, the middle columns are the wanted ones. */
export function markMasks(): boolean {
  let hasTargets = false;
  clearPlane(PatternPlane.Wanted);
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    if (word(goal + Goal.Aim) === Aim.Score) continue;
    hasTargets = true;
    const at = word(goal + Goal.At);
    if (at === 0 || word(at) > 0) includeWanted(goal);
  }
  for (let index: int = 0; hasNeeds() && goalAt(index) < word(Setting.GoalsEnd); index++) needsOf(index, true);
  const height = word(Setting.Height);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = read(Plane.Cells, x);
    write(PatternPlane.Whole, x, cells);
    write(PatternPlane.Low, x, and(cells, splat(-1 << (height >> 1))));
    if (!hasTargets)
      write(PatternPlane.Wanted, x, and(cells, and(readFarLeft(Plane.Cells, x), readFarRight(Plane.Cells, x))));
  }
  return hasTargets;
}

export function markGoalPatterns(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = read(Plane.Cells, x);
    const wanted = read(PatternPlane.Wanted, x);
    const atSide = without(wanted, and(readLeft(Plane.Cells, x), readRight(Plane.Cells, x)));
    write(PatternPlane.WantedAcross, x, and(wanted, readRight(PatternPlane.Wanted, x)));
    write(PatternPlane.WantedDown, x, and(wanted, fromBelow(wanted, 1)));
    write(PatternPlane.WantedLow, x, and(wanted, read(PatternPlane.Low, x)));
    write(PatternPlane.WantedAtSide, x, atSide);
    write(PatternPlane.WantedOnFloor, x, without(wanted, fromBelow(cells, 1)));
    write(PatternPlane.WantedAtTop, x, without(wanted, fromAbove(cells, 1)));
    write(PatternPlane.WantedInCorner, x, without(atSide, and(fromAbove(cells, 1), fromBelow(cells, 1))));
    write(PatternPlane.WantedAlone, x, without(wanted, around(PatternPlane.Wanted, x)));
    write(PatternPlane.WantedColored, x, and(wanted, read(Plane.Colored, x)));
    const countdowns = read(word(Setting.Countdowns), x);
    write(PatternPlane.PairedCountdowns, x, and(countdowns, paired(x)));
    write(PatternPlane.LowCountdowns, x, and(countdowns, read(PatternPlane.Low, x)));
  }
}
