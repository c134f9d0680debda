// The rounds that an action sets off.
import { strikeLitBombs } from '../../mechanics/lit-bombs/stage.js';
import { columnOf, has, swapPieces } from '../cells.js';
import { Event } from '../events.js';
import { report } from '../host.js';
import { type int, min, setWord, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Flag, Plane } from '../state.js';
import { Feature, Obstacle, Setting } from '../tables.js';
import { addToFootprint, allColumns, hasFlag, hasObstacle, setFlag, uses } from '../words.js';
import { isCombo, isTrigger } from './combos.js';
import { findMatches, hasMatch } from './matches.js';
import { playRound } from './round.js';
import { settle } from './settle.js';
import { beginStrike, strike } from './strike.js';

/** @inline */
export function beginTurn(): void {
  setWord(Turn.Rounds, 0);
  setWord(Turn.Cleared, 0);
  setWord(Turn.Capped, 0);
  setWord(Turn.HasDroppedFuses, 0);
  setWord(Turn.Shuffled, 0);
  // A plugin source may feed a gap that it left before.
  setWord(Turn.Footprint, hasFlag(Flag.Unstable) || uses(Feature.PluginSource) ? allColumns() : 0);
  setWord(Turn.First, -1);
  setWord(Turn.Second, -1);
  setWord(Turn.IsCombo, 0);
  setWord(Turn.IsStruck, 0);
  setWord(Turn.IsOpening, 0);
  setWord(Turn.DamagedRows, 0);
  setWord(Turn.HasFuses, 0);
}

function rest(isCapped: boolean): boolean {
  setFlag(Flag.Unstable, isCapped);
  // Belts may part the runs that the cap left, but an action's blast that it dropped stays dropped.
  if (isCapped && word(Turn.HasFuses) !== 0) setWord(Turn.HasDroppedFuses, 1);
  setWord(Turn.Capped, isCapped ? 1 : word(Turn.HasDroppedFuses));
  setWord(Turn.IsStruck, 0);
  setWord(Turn.HasFuses, 0);
  if (isCapped) addToFootprint(allColumns());
  return false;
}

/** Plays the board's next round and settles it, unless round `last` has been played. Returns whether it did. */
export function playNextRound(last: int): boolean {
  if (uses(Feature.DoubleBombs)) strikeLitBombs();
  if (word(Turn.HasFuses) !== 0) beginStrike();
  if (!hasMatch() && (word(Turn.IsCombo) | word(Turn.IsStruck)) === 0) return rest(false);
  if (word(Turn.Rounds) >= last) return rest(true);
  playRound();
  if (word(Turn.OnlyCertain) !== 0) return false;
  settle();
  return true;
}

/** Plays rounds until the board rests or the cap is reached. @inline */
export function cascade(): void {
  // A free swap that makes nothing settles first, so even the lit bombs go off on a board that chance has touched.
  if (word(Turn.OnlyCertain) !== 0 && word(Turn.First) < 0 && word(Turn.IsStruck) === 0) return;
  let goesOn = true;
  while (goesOn) goesOn = playNextRound(word(Setting.MaxCascades));
}

/** Hits the specials that a swap has fired by moving them. Returns whether there were any. @noinline */
function strikeTriggers(first: int, second: int): boolean {
  if (isTrigger(first)) strike(first);
  if (isTrigger(second)) strike(second);
  return word(Turn.IsStruck) !== 0;
}

/** @noinline */
function isEitherMatched(first: int, second: int): boolean {
  return findMatches() && (has(Plane.Matched, first) || has(Plane.Matched, second));
}

/** Exchanges two neighbours. A free swap that makes nothing settles first. @inline */
export function swap(first: int, second: int, isFree: boolean): void {
  report(Event.Swapped, first, second);
  addToFootprint((1 << columnOf(first)) | (1 << columnOf(second)));
  const isOdd = swapPieces(min(first, second), (first ^ second) & 1);
  const combines = isOdd && isCombo(first, second);
  const fires = combines || (isOdd && hasObstacle(Obstacle.Colorless) && strikeTriggers(first, second));
  if (isFree && !fires && !isEitherMatched(first, second)) {
    if (word(Turn.OnlyCertain) === 0) settle();
    return;
  }
  setWord(Turn.First, first);
  setWord(Turn.Second, second);
  setWord(Turn.IsCombo, combines ? 1 : 0);
}
