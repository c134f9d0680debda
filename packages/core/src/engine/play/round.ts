// One round, up to but not including settling: fire, damage, clear, score and reward.
import { damageBlockers } from '../../mechanics/blockers/stage.js';
import { defuseCleared } from '../../mechanics/countdowns/stage.js';
import { damageJelly } from '../../mechanics/jelly/stage.js';
import { lightBombs } from '../../mechanics/lit-bombs/stage.js';
import { paintCleared, paintMatches } from '../../mechanics/paint/stage.js';
import { reportCleared } from '../../mechanics/plugins/stage.js';
import { creditFired, placeRewards } from '../../mechanics/specials/stage.js';
import { Event } from '../events.js';
import { addScore, collectCleared } from '../goals.js';
import { isRecording, report } from '../host.js';
import {
  and,
  any,
  COLUMNS,
  count,
  type int,
  min,
  or,
  read,
  setWord,
  span,
  splat,
  without,
  word,
  write,
} from '../lanes.js';
import { clearable, copyPlane, countCells, exclude, looseSpecials } from '../planes.js';
import { Turn } from '../scratch.js';
import { Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addTo, addToFootprint, uses } from '../words.js';
import { fireSpecials } from './fire.js';
import { groupMatches } from './groups.js';

/** Takes the Cleared plane off the board. Without `hasOdd`, it holds only plain gems. */
export function removeCleared(hasOdd: boolean): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cleared = read(Plane.Cleared, x);
    exclude(Plane.Color0, x, cleared);
    exclude(Plane.Color1, x, cleared);
    exclude(Plane.Color2, x, cleared);
    exclude(Plane.Colored, x, cleared);
  }
  if (!hasOdd) return;
  for (let plane = word(Setting.LooseStart); plane < word(Setting.LooseEnd); plane++) {
    for (let x: int = 0; x < span(); x += COLUMNS) exclude(plane, x, read(Plane.Cleared, x));
  }
}

function matchesSpecial(): boolean {
  let specials = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) specials = or(specials, and(read(Plane.Matched, x), looseSpecials(x)));
  return any(specials);
}

/** Three cells for each three in a line means that every match is a lone run of three. */
function mayEarnReward(): boolean {
  const isLarger = word(Turn.RunCells) !== 3 * word(Turn.Windows) || word(Turn.HasPictures) !== 0;
  return isLarger || uses(Feature.RewardsTriples | Feature.OddMatches);
}

function scoreRound(round: int, cleared: int, blasted: int): void {
  const windowPoints = word(Setting.WindowPoints);
  const multiplier = word(min(word(Setting.Multipliers) + round, word(Setting.MultipliersEnd)) - 1);
  const forRuns = windowPoints < 0 ? word(Turn.RunPoints) : windowPoints * word(Turn.Windows);
  const forPieces = blasted * word(Setting.BlastedPoints) + cleared * word(Setting.ClearedPoints);
  addScore(forRuns + forPieces, multiplier);
  addTo(Turn.Cleared, cleared);
  report(Event.Cleared, Plane.Cleared, round, forRuns + forPieces, multiplier);
}

/** Marks the Cleared plane where specials fire or covers lie. Returns how many of its cells are outside the runs. */
function markCleared(blast: int): int {
  let blasted: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = and(or(read(Plane.Matched, x), read(blast, x)), clearable(x));
    write(Plane.Cleared, x, cells);
    blasted += count(without(cells, read(Plane.Runs, x)));
  }
  return blasted;
}

function countTowardsRareGoals(fires: boolean): void {
  if (uses(Feature.Paint)) paintCleared();
  if (uses(Feature.Countdowns)) defuseCleared();
  if (uses(Feature.FireGoals) && fires) creditFired();
  if (uses(Feature.Plugins)) reportCleared(word(Turn.Rounds));
}

/** Plays the matches just found, with the combo and the struck cells if there are any. */
export function playRound(): void {
  addTo(Turn.Rounds, 1);
  const rewards = uses(Feature.Rewards) && mayEarnReward();
  if (rewards || uses(Feature.ScoresByLength | Feature.Paint) || isRecording()) {
    groupMatches(uses(Feature.Paint) || isRecording());
    report(Event.Matched, word(Turn.Rounds));
    if (uses(Feature.Paint)) paintMatches();
  }
  addToFootprint(word(Turn.MatchedColumns));

  const fires = (word(Turn.IsCombo) | word(Turn.IsStruck)) !== 0 || matchesSpecial();
  const blast: int = fires ? Plane.Blast : Plane.Blank;
  let cleared = word(Turn.RunCells);
  let blasted: int = 0;
  if (fires) fireSpecials();
  if (fires || word(Turn.HasPictures) !== 0 || word(Setting.Covered) !== Plane.Blank) {
    blasted = markCleared(blast);
    cleared = countCells(Plane.Cleared);
  } else copyPlane(Plane.Cleared, Plane.Matched);

  if (uses(Feature.Jelly)) damageJelly(blast);
  if (uses(Feature.Blockers)) damageBlockers(fires ? Plane.Touching : Plane.Matched, blast);
  if (uses(Feature.CollectGoals)) collectCleared();
  if (uses(Feature.Paint | Feature.Countdowns | Feature.FireGoals | Feature.Plugins)) countTowardsRareGoals(fires);
  removeCleared(fires || uses(Feature.Countdowns));
  scoreRound(word(Turn.Rounds), cleared, blasted);

  if (rewards) placeRewards();
  if (fires && uses(Feature.DoubleBombs)) lightBombs();
  setWord(Turn.First, -1);
  setWord(Turn.Second, -1);
  setWord(Turn.IsCombo, 0);
  setWord(Turn.IsStruck, 0);
}
