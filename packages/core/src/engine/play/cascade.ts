// The rounds that an action sets off.
import { strikeLitBombs } from '../../mechanics/lit-bombs/stage.js';
import { columnOf, exchangePieces, has, mark } from '../cells.js';
import { Event } from '../events.js';
import { report } from '../host.js';
import { type int, setWord, word } from '../lanes.js';
import { clearPlane } from '../planes.js';
import { Turn } from '../scratch.js';
import { Flag, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addToFootprint, allColumns, hasFlag, setFlag, uses } from '../words.js';
import { isCombo } from './combos.js';
import { findMatches, forgetMatches } from './matches.js';
import { playRound } from './round.js';
import { settle } from './settle.js';

export function beginTurn(): void {
  setWord(Turn.Rounds, 0);
  setWord(Turn.Cleared, 0);
  setWord(Turn.Capped, 0);
  setWord(Turn.Shuffled, 0);
  // A plugin source may feed a gap that it left before.
  setWord(Turn.Footprint, hasFlag(Flag.Unstable) || uses(Feature.PluginSource) ? allColumns() : 0);
  setWord(Turn.First, -1);
  setWord(Turn.Second, -1);
  setWord(Turn.IsCombo, 0);
  setWord(Turn.IsStruck, 0);
  setWord(Turn.IsOpening, 0);
  setWord(Turn.DamagedRows, 0);
}

/** Plays the board's next round and settles it, unless round `last` has been played. Returns whether it did. */
export function playNextRound(hasMatch: boolean, last: int): boolean {
  if (uses(Feature.DoubleBombs)) strikeLitBombs();
  const isDue = hasMatch || (word(Turn.IsCombo) | word(Turn.IsStruck)) !== 0;
  if (isDue && word(Turn.Rounds) < last) {
    if (!hasMatch) forgetMatches();
    playRound();
    if (word(Turn.OnlyCertain) !== 0) return false;
    settle();
    return true;
  }
  setFlag(Flag.Unstable, isDue);
  setWord(Turn.Capped, isDue ? 1 : 0);
  setWord(Turn.IsStruck, 0);
  if (isDue) addToFootprint(allColumns());
  return false;
}

/** Plays rounds until the board rests or the cap is reached. `hasMatch` is what `findMatches` has just said. */
export function cascade(hasMatch: boolean): void {
  // A free swap that makes nothing settles first, so even the lit bombs go off on a board that chance has touched.
  if (word(Turn.OnlyCertain) !== 0 && word(Turn.First) < 0 && word(Turn.IsStruck) === 0) return;
  let matches = hasMatch;
  while (playNextRound(matches, word(Setting.MaxCascades))) matches = findMatches();
}

/** Starts the next round with a hit on one cell. Returns whether the board has a match too. */
export function strike(cell: int): boolean {
  clearPlane(Plane.Blast);
  mark(Plane.Blast, cell);
  setWord(Turn.IsStruck, 1);
  return findMatches();
}

/** Exchanges two cells, and returns whether the board then has a match. A free swap that makes nothing settles first. */
export function swap(first: int, second: int, isFree: boolean): boolean {
  report(Event.Swapped, first, second);
  addToFootprint((1 << columnOf(first)) | (1 << columnOf(second)));
  const combines = exchangePieces(first, second) && isCombo(first, second);
  const hasMatch = findMatches();
  if (isFree && !combines && !(hasMatch && (has(Plane.Matched, first) || has(Plane.Matched, second)))) {
    if (word(Turn.OnlyCertain) !== 0) return false;
    settle();
    return findMatches();
  }
  setWord(Turn.First, first);
  setWord(Turn.Second, second);
  setWord(Turn.IsCombo, combines ? 1 : 0);
  return hasMatch;
}
