// A board's worth by a learned table: each pattern's count times its entry. The counts are left in Work.Counts.
import { type int, min, setWord, weighPlanes, word } from '../lanes.js';
import { countCells, hasCells } from '../planes.js';
import { Work } from '../scratch.js';
import { Plane } from '../state.js';
import { markGemPatterns } from './gem-patterns.js';
import { markGoalPatterns, markMasks } from './goal-patterns.js';
import { Entry, Group, PatternPlane } from './pattern-planes.js';
import { markSpecialPatterns } from './special-patterns.js';

function weighGroup(first: int, planes: int, entry: int): int {
  return weighPlanes(first, planes, PatternPlane.Whole, Work.Table + entry, Work.Counts + entry);
}

function weighCount(entry: int, count: int): int {
  setWord(Work.Counts + entry, count);
  return count * word(Work.Table + entry);
}

/** A group's counts over the whole board, from `first` up to `last`. */
function countOf(entry: int, start: int, first: int, last: int): int {
  let sum: int = 0;
  for (let plane = first; plane <= last; plane++) sum += word(Work.Counts + entry + plane - start);
  return sum;
}

function gemCount(first: int, last: int): int {
  return countOf(Entry.Gems, PatternPlane.TwoDownRight, first, last);
}

function weighGems(): int {
  markGemPatterns();
  let sum = weighGroup(Plane.SameBelow, Group.Pairs, Entry.Pairs);
  sum += weighGroup(PatternPlane.TwoDownRight, Group.Gems, Entry.Gems);
  const moves = gemCount(PatternPlane.RowFromBeside, PatternPlane.ColumnAlong);
  sum += weighCount(Entry.FewMoves, min(moves, 3)) + weighCount(Entry.SomeMoves, min(moves, 8));
  sum += weighCount(Entry.AnyFour, min(1, gemCount(PatternPlane.RowFours, PatternPlane.ColumnFours)));
  sum += weighCount(Entry.AnyFive, min(1, gemCount(PatternPlane.Fives, PatternPlane.Fives)));
  return sum + weighCount(Entry.AnyCross, min(1, gemCount(PatternPlane.Crosses, PatternPlane.Crosses)));
}

function weighTargets(): int {
  markGoalPatterns();
  let sum: int = 0;
  for (let index: int = 0; index < Group.Targets; index++)
    sum += weighCount(Entry.Targets + index, countCells(PatternPlane.RowsOfWanted + index));
  const runs = countOf(
    Entry.Targets,
    PatternPlane.RowsOfWanted,
    PatternPlane.RowsOfWanted,
    PatternPlane.ColumnsOfWanted,
  );
  return sum + weighCount(Entry.AnyOfWanted, min(1, runs));
}

function weighSpecials(): int {
  markSpecialPatterns();
  const sum = weighGroup(PatternPlane.RowLasers, Group.Specials, Entry.Specials);
  const combos = countOf(Entry.Specials, PatternPlane.RowLasers, PatternPlane.Combos, PatternPlane.Combos);
  const specials = countOf(Entry.Specials, PatternPlane.RowLasers, PatternPlane.RowLasers, PatternPlane.OtherSpecials);
  const useful = specials * min(12, countCells(PatternPlane.Wanted));
  return sum + weighCount(Entry.AnyCombo, min(1, combos)) + weighCount(Entry.UsefulSpecials, useful);
}

/** A sum that overflows wraps alike in both builds. */
export function weigh(): int {
  const hasTargets = markMasks();
  let sum = weighGems();
  if (hasTargets) sum += weighTargets();
  if (hasCells(Plane.Special)) sum += weighSpecials();
  return sum | 0;
}
