// Counts that describe a board, for evaluating it.
import {
  and,
  COLUMNS,
  count,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  setWord,
  span,
  splat,
  without,
  word,
} from '../lanes.js';
import { empty, hasCells, ofKind, ofKinds } from '../planes.js';
import { markMoves } from '../play/moves.js';
import { compareNeighbours, markRunSwaps } from '../play/swaps.js';
import { Tally, Work } from '../scratch.js';
import { Flag, Kind, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { hasFlag, uses } from '../words.js';
import { countPairs, markTargets } from './targets.js';

/** Where `survey` leaves its counts. The set-ups are in Tally. */
export const enum Count {
  Swaps = Work.Exchange + 32,
  LowSwaps,
  RowPairs,
  ColumnPairs,
  NearPairs,
  TargetPairs,
  Empty,
  Fixed,
  Lasers,
  Bombs,
  Rainbows,
  SpecialPairs,
  End,
}

function countLowTwice(cells: Lanes, low: Lanes): int {
  return count(cells) + count(and(cells, low));
}

function surveySpecials(): void {
  let lasers: int = 0;
  let rainbows: int = 0;
  let all: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const specials = without(read(Plane.Special, x), ofKinds(x, word(Setting.PassiveKinds)));
    let plainest = specials;
    for (let bit: int = 1; bit < word(Setting.KindPlanes); bit++)
      plainest = without(plainest, read(Plane.Kind0 + bit, x));
    lasers += count(plainest);
    rainbows += count(ofKind(x, Kind.Rainbow));
    all += count(specials);
  }
  setWord(Count.Lasers, lasers);
  setWord(Count.Bombs, all - lasers - rainbows);
  setWord(Count.Rainbows, rainbows);
  setWord(Count.SpecialPairs, countPairs(Plane.Special));
}

export function survey(): void {
  markMoves();
  if (uses(Feature.FreeSwaps | Feature.OddMatches) || hasFlag(Flag.Unstable)) compareNeighbours();
  for (let at: int = Tally.Fours; at <= Tally.Tees; at++) setWord(at, 0);
  markRunSwaps(true);

  const height = word(Setting.Height);
  // A pair in a column is low if its lower cell is.
  const low = splat((1 << height) - (1 << (height - (height >> 1))));
  const lowPair = fromBelow(low, 1);
  let swaps: int = 0;
  let lowSwaps: int = 0;
  let rowPairs: int = 0;
  let columnPairs: int = 0;
  let nearPairs: int = 0;
  let gaps: int = 0;
  let fixed: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const across = read(Plane.SwapsAcross, x);
    const down = read(Plane.SwapsDown, x);
    swaps += count(across) + count(down);
    lowSwaps += count(and(across, low)) + count(and(down, lowPair));
    rowPairs += countLowTwice(read(Plane.SameRight, x), low);
    columnPairs += countLowTwice(read(Plane.SameBelow, x), lowPair);
    nearPairs += countLowTwice(or(read(Plane.SameAboveRight, x), read(Plane.SameTwoRight, x)), low);
    nearPairs += countLowTwice(read(Plane.SameBelowRight, x), low);
    gaps += count(empty(x));
    fixed += count(read(Plane.Fixed, x));
  }
  setWord(Count.Swaps, swaps);
  setWord(Count.LowSwaps, lowSwaps);
  setWord(Count.RowPairs, rowPairs);
  setWord(Count.ColumnPairs, columnPairs);
  setWord(Count.NearPairs, nearPairs);
  setWord(Count.Empty, gaps);
  setWord(Count.Fixed, fixed);

  const hasGoals = word(Setting.Goals) < word(Setting.GoalsEnd);
  if (hasGoals) markTargets(true);
  setWord(Count.TargetPairs, hasGoals ? countPairs(Plane.Candidates) : 0);
  if (hasCells(Plane.Special)) surveySpecials();
  else for (let at: int = Count.Lasers; at < Count.End; at++) setWord(at, 0);
}
