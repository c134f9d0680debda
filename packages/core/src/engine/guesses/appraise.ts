// What a position is worth, in moves, by the weights that the caller has left in the Worth words.

import { Row } from '../../mechanics/blockers/record.js';
import { numberAt } from '../cells.js';
import { goalAt, score } from '../goals.js';
import { type int, listCells, min, type real, realAt, word } from '../lanes.js';
import { countCells } from '../planes.js';
import { Aim, Goal } from '../records/goal.js';
import { Tally, Work } from '../scratch.js';
import { Flag, Head } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { hasFlag, uses } from '../words.js';
import { burdens } from './burdens.js';
import { hasNeeds, needsOf } from './needs.js';
import { Count, survey } from './survey.js';
import { goalEffort } from './targets.js';
import { weighOnce } from './weighed.js';

export const enum Worth {
  Point = Work.Weights,
  Win = Point + 2,
  Cleared = Win + 2,
  Luck = Cleared + 2,
  FullLuck = Luck + 2,
  Discount = FullLuck + 2,
  Breadth = Discount + 2,
  Countdown = Breadth + 2,
  Growth = Countdown + 2,
  Four = Growth + 2,
  Five = Four + 2,
  Cross = Five + 2,
  /** What 1 is worth in the learned table, or 0 if there is none; and the table's sum that counts as no promise. */
  Unit = Cross + 2,
  Par = Unit + 2,
  /** A number that no other weights have had. */
  Owner = Par + 2,
  /** One for each Count, and then one for each goal. */
  Counts = Owner + 2,
  Goals = Counts + 2 * (Count.End - Count.Swaps),
}

/** Promise needs a few moves to turn into progress, so it fades over the last ones. */
const FADE_MOVES: int = 2;
/** In moves. Finite, so that a search can still rank lines that all lose. */
const LOSS: real = 1000;

/** @noinline */
function distanceWithNeeds(): real {
  let squares: real = 0;
  for (let index: int = 0; goalAt(index) < word(Setting.GoalsEnd); index++) {
    const moves = goalEffort(goalAt(index)) * realAt(Worth.Goals + 2 * index) + needsOf(index, false);
    squares += moves * moves;
  }
  return Math.sqrt(squares);
}

/** Moves still needed. Goals add as the sides of a box do to its diagonal, so the one that lags counts most. @inline */
export function distance(): real {
  if (hasNeeds()) return distanceWithNeeds();
  if (word(Setting.GoalsEnd) - word(Setting.Goals) === Goal.Size)
    return Math.abs(goalEffort(word(Setting.Goals)) * realAt(Worth.Goals));
  let squares: real = 0;
  let worthAt: int = Worth.Goals;
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    const moves = goalEffort(goal) * realAt(worthAt);
    squares += moves * moves;
    worthAt += 2;
  }
  return Math.sqrt(squares);
}

/** A countdown weighs more the less time it leaves, and nothing if the game ends first. */
function countdownThreat(): real {
  const marks = word(Setting.Countdowns);
  const end = listCells(marks, 0, Work.Cells);
  let threat: real = 0;
  for (let at: int = Work.Cells; at < end; at++) {
    const moves: real = numberAt(marks + 1, word(Setting.CountdownPlanes), word(at));
    if (word(Head.MovesLeft) < 0 || moves < word(Head.MovesLeft)) threat += realAt(Worth.Countdown) / moves;
  }
  return threat;
}

function isNeeded(row: int): boolean {
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    const at = word(goal + Goal.At);
    const countsRow = word(goal + Goal.Aim) === Aim.Break || word(goal + Goal.Aim) === Aim.Destroy;
    if (countsRow && word(goal + Goal.Subject) === row && at !== 0 && word(at) > 0) return true;
  }
  return false;
}

function threat(): real {
  if (hasFlag(Flag.Won | Flag.Lost)) return hasFlag(Flag.Won) ? 0 : LOSS;
  let overgrown: int = 0;
  for (let at = word(Setting.Growths); at < word(Setting.GrowthsEnd); at++) {
    if (!isNeeded(word(at))) overgrown += countCells(word(word(at) + Row.Plane));
  }
  const growth = overgrown * realAt(Worth.Growth);
  return (hasNeeds() ? growth + burdens() : growth) + (uses(Feature.Countdowns) ? countdownThreat() : 0);
}

/** What has been achieved; higher is better. */
export function progress(): real {
  const achieved = score() * realAt(Worth.Point) - distance();
  return uses(Feature.Countdowns | Feature.Spreading) || hasNeeds() ? achieved - threat() : achieved;
}

/** What a win is worth beyond its progress. It must outweigh any promise and later gain, or a bot would dawdle. */
export function winWorth(movesLeft: int): real {
  return realAt(Worth.Win) * (1 + min(movesLeft, FADE_MOVES + 1));
}

export function isLearned(): boolean {
  return realAt(Worth.Unit) !== 0;
}

function surveyedPromise(): real {
  survey();
  let sum = realAt(Worth.Four) * word(Tally.Fours) + realAt(Worth.Five) * word(Tally.Fives);
  sum += realAt(Worth.Cross) * (word(Tally.Ells) + word(Tally.Tees));
  for (let at: int = Count.Swaps; at < Count.End; at++) sum += realAt(Worth.Counts + 2 * (at - Count.Swaps)) * word(at);
  return sum;
}

function learnedPromise(): real {
  const sum: real = weighOnce(word(Worth.Owner));
  return (sum - realAt(Worth.Par)) * realAt(Worth.Unit);
}

/** What the board offers to the moves that are left. */
export function promise(movesLeft: int): real {
  if (movesLeft <= 0 || hasFlag(Flag.Lost)) return 0;
  const sum = isLearned() ? learnedPromise() : surveyedPromise();
  return movesLeft > FADE_MOVES ? sum : (sum * movesLeft) / (FADE_MOVES + 1);
}
