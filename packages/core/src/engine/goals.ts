import { cellsOfRow, countRow, lastingCells } from '../mechanics/blockers/left.js';
import { Row } from '../mechanics/blockers/record.js';
import { pluginGoalLeft } from './host.js';
import {
  and,
  any,
  COLUMNS,
  count,
  type int,
  type Lanes,
  max,
  or,
  read,
  type real,
  setWord,
  span,
  splat,
  truncate,
  without,
  word,
} from './lanes.js';
import { aboveZero, ofColor, sumOver, unlikeColor } from './planes.js';
import { Aim, Goal } from './records/goal.js';
import { Flag, Head, Plane, Score } from './state.js';
import { Setting } from './tables.js';
import { addTo, hasFlag, setFlag } from './words.js';

function joinScore(high: real, low: real): real {
  return high * Score.Base + low;
}

export function score(): real {
  return joinScore(word(Head.ScoreHigh), word(Head.ScoreLow));
}

function addLargeScore(points: real, times: real): void {
  const sum: real = points * times + word(Head.ScoreLow);
  const carried: real = Math.floor(sum / Score.Base);
  addTo(Head.ScoreHigh, truncate(carried));
  setWord(Head.ScoreLow, truncate(sum - carried * Score.Base));
}

/** Nearly every product fits the low word, and then no slower arithmetic is needed. @inline */
export function addScore(points: int, times: int): void {
  const low = word(Head.ScoreLow);
  if (((points >> 19) | (times >> 10) | (low >> 29)) === 0) setWord(Head.ScoreLow, low + points * times);
  else addLargeScore(points, times);
}

export function goalAt(index: int): int {
  return word(Setting.Goals) + index * Goal.Size;
}

export function advance(goal: int, amount: int): void {
  const at = word(goal + Goal.At);
  if (at !== 0) setWord(at, max(0, word(at) - amount));
}

/** Counts something towards the goals that have this aim and subject. */
export function credit(aim: int, subject: int, amount: int): void {
  for (let goal = word(Setting.Goals); goal < word(Setting.CountersEnd); goal += Goal.Size) {
    if (word(goal + Goal.Aim) === aim && word(goal + Goal.Subject) === subject) advance(goal, amount);
  }
}

/** Counts a plane's gems towards the collect goals. @inline */
export function collect(cleared: int): void {
  for (let goal = word(Setting.Goals); goal < word(Setting.CountersEnd); goal += Goal.Size) {
    if (word(goal + Goal.Aim) !== Aim.Collect) continue;
    const color = word(goal + Goal.Subject);
    let gems: int = 0;
    for (let x: int = 0; x < span(); x += COLUMNS) gems += count(and(read(cleared, x), ofColor(x, color)));
    advance(goal, gems);
  }
}

function uncleared(x: int, color: int): Lanes {
  const colored = or(read(Plane.Colored, x), read(word(Setting.Veiled), x));
  return color < 0 ? or(colored, read(Plane.Special, x)) : without(colored, unlikeColor(x, color));
}

/** The cells that a goal points at. */
export function goalCells(goal: int, x: int): Lanes {
  const subject = word(goal + Goal.Subject);
  switch (word(goal + Goal.Aim)) {
    case Aim.Collect:
      return ofColor(x, subject);
    case Aim.Clear:
      return uncleared(x, subject);
    case Aim.Jelly:
      return aboveZero(word(Setting.Jelly), word(Setting.JellyPlanes), x);
    case Aim.Break:
    case Aim.Destroy:
      return cellsOfRow(subject, x);
    case Aim.Ingredients:
      return read(word(Setting.Ingredients), x);
    case Aim.Defuse:
      return read(word(Setting.Countdowns), x);
    case Aim.Paint:
      return without(read(Plane.Cells, x), or(read(word(Setting.Paint), x), lastingCells(x)));
    default:
      return splat(0);
  }
}

/** What it takes to remove some of the cells that a goal points at. */
export function countLayers(goal: int, x: int, cells: Lanes): int {
  const aim = word(goal + Goal.Aim);
  const row = word(goal + Goal.Subject);
  if (aim === Aim.Jelly) return sumOver(word(Setting.Jelly), word(Setting.JellyPlanes), x, cells);
  return (
    count(cells) + (aim === Aim.Break ? sumOver(word(row + Row.Layers), word(row + Row.LayerPlanes), x, cells) : 0)
  );
}

function countOnBoard(goal: int): int {
  const aim = word(goal + Goal.Aim);
  if (aim === Aim.Break || aim === Aim.Destroy) return countRow(word(goal + Goal.Subject), aim === Aim.Break);
  let left: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) left += countLayers(goal, x, goalCells(goal, x));
  return left;
}

/** Nothing is left of a game that has been won, whatever its finale did to the board. */
export function goalLeft(goal: int): real {
  if (hasFlag(Flag.Won)) return 0;
  const at = word(goal + Goal.At);
  if (at !== 0) return word(at);
  const aim = word(goal + Goal.Aim);
  if (aim === Aim.Custom) return pluginGoalLeft(word(goal + Goal.Subject));
  if (aim !== Aim.Score) return countOnBoard(goal);
  const left: real = joinScore(word(goal + Goal.ScoreHigh), word(goal + Goal.ScoreLow)) - score();
  return left > 0 ? left : 0;
}

/** @noinline */
function isGone(goal: int): boolean {
  for (let x: int = 0; x < span(); x += COLUMNS) if (any(goalCells(goal, x))) return false;
  return true;
}

/** Asked after every move, so the usual goals are answered without counting. @inline */
function isMet(goal: int): boolean {
  const at = word(goal + Goal.At);
  const aim = word(goal + Goal.Aim);
  if (at !== 0) return word(at) === 0;
  if (aim === Aim.Score) {
    const lead = word(Head.ScoreHigh) - word(goal + Goal.ScoreHigh);
    return lead !== 0 ? lead > 0 : word(Head.ScoreLow) >= word(goal + Goal.ScoreLow);
  }
  return aim === Aim.Custom ? goalLeft(goal) === 0 : isGone(goal);
}

/** Marks the game as won if its goals are met, and returns whether they are. */
export function checkWin(): boolean {
  if (word(Setting.Goals) === word(Setting.GoalsEnd)) return false;
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    if (!isMet(goal)) return false;
  }
  setFlag(Flag.Won, true);
  return true;
}
