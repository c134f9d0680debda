// Groups a round's runs and picture shapes into matches. Those that share a cell are merged, as in union-find.

import { bitAt, cellAt, colorAt, columnOf, has, mark, rowOf } from '../cells.js';
import { cellOf, nextPattern, patternFits, placeOf } from '../color-grid.js';
import {
  COLUMNS,
  column,
  columnsOf,
  highestBit,
  type int,
  lowestBit,
  max,
  or,
  read,
  readLeft,
  setWord,
  span,
  without,
  word,
} from '../lanes.js';
import { clearPlane } from '../planes.js';
import { Pattern, Shape } from '../records/shape.js';
import { Turn, Work } from '../scratch.js';
import { Cell, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addTo, uses } from '../words.js';
import { keepRunsThatCount } from './lone-runs.js';

export const enum Match {
  Parent,
  Color,
  Runs,
  /** Twice the longest run's length, plus 1 if it is a row, so that a row wins a tie. */
  Longest,
  /** One bit for each picture shape it holds. */
  Pictures,
  /** The best place for its reward as a Rank, or -1. */
  Place,
  IsPainted,
  Size = 8,
}

/** Orders a match's cells: swapped, then shared by two runs, then lowest, then leftmost. */
const enum Rank {
  Swapped = 2 << 10,
  Shared = 1 << 10,
}

let end: int = 0;

/** The matches lie from Work.Matches up to here; those that are their own parent are whole. */
export function matchesEnd(): int {
  return end;
}

export function matchOf(cell: int): int {
  let root = word(Work.MatchOfCell + cell);
  while (word(root + Match.Parent) !== root) root = word(root + Match.Parent);
  return root;
}

/** The cell that takes a match's reward, or -1 if all are covered. */
export function rewardCell(match: int): int {
  const rank = word(match + Match.Place);
  return rank < 0 ? -1 : cellAt(31 - (rank & 31), (rank >> 5) & 31);
}

/** @inline */
function openMatch(cell: int, runs: int, longest: int): int {
  const match = end;
  end += Match.Size;
  setWord(match + Match.Parent, match);
  setWord(match + Match.Color, colorAt(cell));
  setWord(match + Match.Runs, runs);
  setWord(match + Match.Longest, longest);
  setWord(match + Match.Pictures, 0);
  setWord(match + Match.Place, -1);
  setWord(match + Match.IsPainted, 0);
  return match;
}

function raise(at: int, value: int): void {
  setWord(at, max(word(at), value));
}

function merge(match: int, other: int): void {
  if (other === match) return;
  setWord(other + Match.Parent, match);
  addTo(match + Match.Runs, word(other + Match.Runs));
  raise(match + Match.Longest, word(other + Match.Longest));
  setWord(match + Match.Pictures, word(match + Match.Pictures) | word(other + Match.Pictures));
  raise(match + Match.Place, word(other + Match.Place));
}

function rankOf(cell: int): int {
  return (rowOf(cell) << 5) | (31 - columnOf(cell));
}

function addCell(match: int, cell: int, isRun: boolean): void {
  let rank = rankOf(cell);
  if (has(Plane.Grouped, cell)) {
    merge(match, matchOf(cell));
    if (isRun) rank |= Rank.Shared;
  }
  if (cell === word(Turn.First) || cell === word(Turn.Second)) rank = (rank & ~Rank.Shared) | Rank.Swapped;
  mark(Plane.Grouped, cell);
  setWord(Work.MatchOfCell + cell, match);
  // A covered gem stays, so its cell cannot take the reward.
  if ((bitAt(Plane.Fixed, cell) | bitAt(Plane.Inert, cell)) === 0) raise(match + Match.Place, rank);
}

/** What a cell adds to the rank of a run that it may be in, as one of the swapped pair. @inline */
function swappedRank(cell: int, first: int, step: int, length: int): int {
  const isInLine = ((cell - first) & (step - 1)) === 0;
  return isInLine && cell >= first && cell < first + length * step ? Rank.Swapped | rankOf(cell) : 0;
}

/** @inline */
function addRun(first: int, step: int, joined: int, isApart: boolean): void {
  let length: int = 2;
  for (let cell = first + step; has(joined, cell); cell += step) length++;
  const match = openMatch(first, 1, 2 * length + (step === Cell.Right ? 1 : 0));
  addTo(Turn.RunPoints, word(word(Setting.RunPoints) + length));
  if (!isApart) {
    for (let part: int = 0; part < length; part++) addCell(match, first + part * step, true);
    return;
  }
  setWord(match + Match.Place, rankOf(step === 1 ? first + length - 1 : first));
  if (word(Turn.First) < 0) return;
  raise(match + Match.Place, swappedRank(word(Turn.First), first, step, length));
  raise(match + Match.Place, swappedRank(word(Turn.Second), first, step, length));
}

function addRunsOf(x: int, areApart: boolean): void {
  const joinedBelow = column(Plane.JoinedBelow, x);
  const bottoms = (joinedBelow << 1) & ~joinedBelow;
  const lefts = column(Plane.JoinedRight, x) & ~(x > 0 ? column(Plane.JoinedRight, x - 1) : 0);
  for (let rest = bottoms | lefts; rest !== 0; ) {
    const y = highestBit(rest);
    rest ^= 1 << y;
    if (((bottoms >> y) & 1) !== 0)
      addRun(cellAt(x, highestBit(~(joinedBelow << 1) & ((2 << y) - 1))), 1, Plane.JoinedBelow, areApart);
    if (((lefts >> y) & 1) !== 0) addRun(cellAt(x, y), Cell.Right, Plane.JoinedRight, areApart);
  }
}

function addPicturesFrom(cell: int): void {
  const place = placeOf(cell);
  const match = has(Plane.Grouped, cell) ? matchOf(cell) : openMatch(cell, 0, 0);
  for (let pattern = word(Setting.Patterns); pattern < word(Setting.PatternsEnd); pattern = nextPattern(pattern)) {
    // Only the search by cell loads the colour grid; without it, every picture is the square that was found.
    if (uses(Feature.OddMatches) && !patternFits(pattern, place, word(place))) continue;
    setWord(match + Match.Pictures, word(match + Match.Pictures) | (1 << word(pattern + Pattern.Shape)));
    for (let at = pattern + Pattern.Offsets; at < nextPattern(pattern); at++)
      addCell(match, cellOf(place + word(at)), false);
  }
}

/** Works from the left and from the bottom, which fixes the order in which rewards appear. `matchOf` needs `byCell`. */
export function groupMatches(byCell: boolean): void {
  end = Work.Matches;
  setWord(Turn.RunPoints, 0);
  const areApart = !byCell && !uses(Feature.OddMatches) && keepRunsThatCount();
  clearPlane(Plane.Grouped);
  let starts: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const lefts = without(read(Plane.JoinedRight, x), readLeft(Plane.JoinedRight, x));
    starts |= columnsOf(or(lefts, read(Plane.JoinedBelow, x))) << x;
  }
  for (let rest = starts; rest !== 0; rest &= rest - 1) addRunsOf(lowestBit(rest), areApart);
  if (word(Turn.HasPictures) === 0) return;
  for (let rest = word(Turn.MatchedColumns); rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    for (let anchors = column(Plane.Anchors, x); anchors !== 0; anchors ^= 1 << highestBit(anchors))
      addPicturesFrom(cellAt(x, highestBit(anchors)));
  }
}

/** The place in the list of shapes of the best one that a match holds, or -1. */
export function bestShape(match: int): int {
  let index: int = 0;
  for (let shape = word(Setting.Shapes); shape < word(Setting.ShapesEnd); shape += Shape.Size) {
    const run = word(shape + Shape.Run);
    const runs = word(shape + Shape.Runs);
    if (run > 0 && word(match + Match.Longest) >> 1 >= run) return index;
    if (runs > 0 && word(match + Match.Runs) >= runs) return index;
    if (((word(match + Match.Pictures) >> index) & 1) !== 0) return index;
    index++;
  }
  return -1;
}
