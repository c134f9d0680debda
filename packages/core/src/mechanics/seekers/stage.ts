import { mark } from '../../engine/cells.js';
import { chooseCell } from '../../engine/chance.js';
import { Event } from '../../engine/events.js';
import { goalCells, goalLeft } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, type Lanes, or, read, setWord, span, splat, word, write } from '../../engine/lanes.js';
import { clearable, clearPlane, exclude, hasCells, include, includePlane, takeFirstCell } from '../../engine/planes.js';
import { reachArea } from '../../engine/play/areas.js';
import { Question } from '../../engine/questions.js';
import { Area } from '../../engine/records/area.js';
import { Aim, Goal } from '../../engine/records/goal.js';
import { Turn, Work } from '../../engine/scratch.js';
import { Kind, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';
import { blastable, markLosing } from '../blockers/reach.js';
import { Row } from '../blockers/record.js';
import { bareJelly } from '../jelly/stage.js';

/** The groups of targets, best first. */
const enum Wish {
  Goal,
  Layer,
  Piece,
}

export function queueSeeker(cell: int, area: int, paints: boolean): void {
  mark(Plane.Seeking, cell);
  setWord(Work.Seekers + 2 * cell, area);
  setWord(Work.Seekers + 2 * cell + 1, paints ? 1 : 0);
}

function wouldAdvance(goal: int, x: int): Lanes {
  const aim = word(goal + Goal.Aim);
  const row = word(goal + Goal.Subject);
  if (aim === Aim.Break || aim === Aim.Destroy) return row < word(Setting.RowsEnd) ? blastable(row, x) : splat(0);
  if (aim === Aim.Jelly) return or(and(goalCells(goal, x), clearable(x)), bareJelly(x));
  return aim === Aim.Collect || aim === Aim.Defuse ? and(goalCells(goal, x), clearable(x)) : splat(0);
}

/** Goals move only when the round's hits land, so they still stand as it began. */
function markWished(wish: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, wish === Wish.Piece ? clearable(x) : splat(0));
  for (let goal = word(Setting.Goals); wish === Wish.Goal && goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    if (word(goal + Goal.At) !== 0 && goalLeft(goal) === 0) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Candidates, x, wouldAdvance(goal, x));
  }
  for (let row = word(Setting.Rows); wish === Wish.Layer && row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.IsEndless) !== 0) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Candidates, x, blastable(row, x));
  }
}

/** -1 if nothing is left to hit. */
function chooseTarget(spared: int): int {
  // The Reach plane is free until the target is known.
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Reach, x, or(or(read(Plane.Matched, x), read(Plane.Blast, x)), read(spared, x)));
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (markLosing(row, Plane.Touching, Plane.Blank)) includePlane(Plane.Reach, Plane.Losing);
  }
  for (let wish: int = Wish.Goal; wish <= Wish.Piece; wish++) {
    markWished(wish);
    for (let x: int = 0; x < span(); x += COLUMNS) exclude(Plane.Candidates, x, read(Plane.Reach, x));
    const target = chooseCell(Plane.Candidates, Question.Target);
    if (target >= 0) return target;
  }
  return -1;
}

/** Hits a seeker's targets. `actor` is -1 for a special that fires; an actor passes over the Spared plane. */
export function seek(cell: int, area: int, paints: boolean, actor: int): void {
  const carried = word(area + Area.Carries);
  addToFootprint(allColumns());
  for (let flight: int = 0; flight < word(area + Area.Seeks); flight++) {
    const target = chooseTarget(actor < 0 ? Plane.Blank : Plane.Spared);
    if (target < 0) break;
    clearPlane(Plane.Reach);
    if (carried >= 0) reachArea(word(Setting.Areas + carried), target, carried === Kind.Rainbow);
    mark(Plane.Reach, target);
    includePlane(Plane.Blast, Plane.Reach);
    if (paints) includePlane(Plane.Painting, Plane.Reach);
    report(Event.Sought, cell, target, actor, carried);
  }
}

/** Has the first waiting special seek. Returns whether there was one. */
export function launchSeeker(): boolean {
  if (!hasCells(Plane.Seeking) || word(Turn.OnlyCertain) !== 0) return false;
  const cell = takeFirstCell(Plane.Seeking);
  seek(cell, word(Work.Seekers + 2 * cell), word(Work.Seekers + 2 * cell + 1) !== 0, -1);
  return true;
}
