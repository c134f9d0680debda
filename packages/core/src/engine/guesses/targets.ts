// Guesses at how far each goal is. They steer bots and inexact search, and never enter a proof.

import { exposed } from '../../mechanics/blockers/reach.js';
import { Row } from '../../mechanics/blockers/record.js';
import { cellAt, mark } from '../cells.js';
import { countLayers, goalCells, goalLeft } from '../goals.js';
import {
  and,
  any,
  COLUMNS,
  column,
  count,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  lowestBit,
  max,
  or,
  read,
  readLeft,
  readRight,
  type real,
  span,
  splat,
  truncate,
  without,
  word,
} from '../lanes.js';
import { around, clearPlane, columnsWith, countCells, exclude, include } from '../planes.js';
import { Aim, Goal } from '../records/goal.js';
import { Flag, Plane } from '../state.js';
import { Setting } from '../tables.js';
import { hasFlag } from '../words.js';
import { comboEffort, fireEffort } from './stock.js';

/** A blocker that has to grow before its goal can be met is in danger of dying out below this many cells. */
const SAFE_STOCK: int = 3;

/** Leaves in the Candidates plane the cells that unmet goals point at. */
export function markTargets(withCollected: boolean): void {
  clearPlane(Plane.Candidates);
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    const at = word(goal + Goal.At);
    if (!withCollected && word(goal + Goal.Aim) === Aim.Collect) continue;
    if (word(goal + Goal.Aim) === Aim.Score || (at !== 0 && word(at) === 0)) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Candidates, x, goalCells(goal, x));
  }
}

/** Pairs of a plane's cells that are side by side or one above the other. */
export function countPairs(plane: int): int {
  let pairs: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = read(plane, x);
    pairs += count(and(cells, fromBelow(cells, 1))) + count(and(cells, readRight(plane, x)));
  }
  return pairs;
}

function growCluster(): boolean {
  let joined = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = and(read(Plane.Candidates, x), or(read(Plane.Spare, x), around(Plane.Spare, x)));
    include(Plane.Spare, x, cells);
    exclude(Plane.Candidates, x, cells);
    joined = or(joined, cells);
  }
  return any(joined);
}

export function countTargetClusters(): int {
  markTargets(true);
  let clusters: int = 0;
  for (let columns = columnsWith(Plane.Candidates, -1); columns !== 0; columns = columnsWith(Plane.Candidates, -1)) {
    clearPlane(Plane.Spare);
    mark(Plane.Spare, cellAt(lowestBit(columns), lowestBit(column(Plane.Candidates, lowestBit(columns)))));
    let isGrowing = true;
    while (isGrowing) isGrowing = growCluster();
    clusters++;
  }
  return clusters;
}

/** Cells that no run can pass through the middle of, across or upright: edges, and corners most of all. */
function countAwkward(x: int, cells: Lanes): int {
  const board = read(Plane.Cells, x);
  const flanked = and(readLeft(Plane.Cells, x), readRight(Plane.Cells, x));
  return count(without(cells, flanked)) + count(without(cells, and(fromAbove(board, 1), fromBelow(board, 1))));
}

/** Those yet to enter have the longest way to go. Of those on the board, only as many as are wanted count. */
function ingredientEffort(left: int): int {
  const plane = word(Setting.Ingredients);
  const longest = word(Setting.LongestWayOut);
  let found: int = 0;
  let saved: int = 0;
  for (let columns = columnsWith(plane, -1); columns !== 0; columns &= columns - 1) {
    for (let rows = column(plane, lowestBit(columns)); rows !== 0; rows &= rows - 1) {
      saved += longest - word(word(Setting.WaysOut) + cellAt(lowestBit(columns), lowestBit(rows)));
      found++;
    }
  }
  if (found <= left) return left * longest - saved;
  const onBoard: real = found;
  const wanted: real = left;
  return left * longest - truncate((saved * wanted) / onBoard);
}

function countSpreaders(grown: int): int {
  let spreaders: int = -1;
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.Spreads) !== word(grown + Row.Number)) continue;
    spreaders = max(spreaders, 0);
    // One that nothing can hit never dies out.
    const weight: int = word(row + Row.HitBy) === 0 ? SAFE_STOCK : 1;
    for (let x: int = 0; x < span(); x += COLUMNS) spreaders += weight * count(exposed(row, x));
  }
  return spreaders;
}

/** What it costs that a counted blocker has yet to grow. */
function shortage(row: int, left: int): int {
  const missing = left - countCells(word(row + Row.Plane));
  const spreaders = missing > 0 ? countSpreaders(row) : -1;
  if (spreaders < 0) return 0;
  const risk = max(0, SAFE_STOCK - spreaders);
  return (missing >> 1) + (spreaders === 0 ? 100 : 2 * risk * risk);
}

/** @inline */
function boardEffort(goal: int): int {
  let effort: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = goalCells(goal, x);
    effort += countLayers(goal, x, cells) + countAwkward(x, cells);
  }
  return effort;
}

/** Whether each of a row's cells has layers of its own, as those of groups and edges have not. */
function liesCellByCell(row: int): boolean {
  return row < word(Setting.RowsEnd) && word(row + Row.Groups) === word(row + Row.GroupsEnd);
}

/** What is left of a goal, weighted by difficulty: awkward cells count extra, and an ingredient by its way out. */
export function goalEffort(goal: int): real {
  if (hasFlag(Flag.Won)) return 0;
  const aim = word(goal + Goal.Aim);
  const at = word(goal + Goal.At);
  if (at === 0) {
    const isByCell =
      aim === Aim.Break ? liesCellByCell(word(goal + Goal.Subject)) : aim === Aim.Jelly || aim === Aim.Paint;
    return isByCell ? boardEffort(goal) : goalLeft(goal);
  }
  const left = word(at);
  if (aim === Aim.Collect || left === 0) return left;
  if (aim === Aim.Ingredients) return ingredientEffort(left);
  if (aim === Aim.Fire) return fireEffort(word(goal + Goal.Subject), left);
  if (aim === Aim.Combo) return comboEffort(word(goal + Goal.Subject), left);
  return aim === Aim.Break || aim === Aim.Destroy ? left + shortage(word(goal + Goal.Subject), left) : left;
}
