// One round, up to but not including settling: fire, damage, clear, score, reward and act.

import { forgetActs } from '../../mechanics/actions/queue.js';
import { performActs, queueClearedSpecials } from '../../mechanics/actions/stage.js';
import { damageBlockers } from '../../mechanics/blockers/stage.js';
import { defuseCleared } from '../../mechanics/countdowns/stage.js';
import { damageJelly } from '../../mechanics/jelly/stage.js';
import { lightBombs } from '../../mechanics/lit-bombs/stage.js';
import { openThings, resetCounters } from '../../mechanics/openers/stage.js';
import { paintCleared, paintMatches } from '../../mechanics/paint/stage.js';
import { reportCleared } from '../../mechanics/plugins/stage.js';
import { creditFired, placeRewards } from '../../mechanics/specials/stage.js';
import { Event } from '../events.js';
import { addScore, collect } from '../goals.js';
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
import { clearable, columnsWith, copyPlane, countCells, exclude, looseSpecials } from '../planes.js';
import { Turn } from '../scratch.js';
import { Plane } from '../state.js';
import { Feature, Obstacle, Setting } from '../tables.js';
import { addTo, addToFootprint, hasObstacle, uses } from '../words.js';
import { fireSpecials } from './fire.js';
import { groupMatches } from './grouping.js';
import { describeMatches, markPlainRuns } from './matches.js';

/** In units of 2^-16, rounded up. */
const THIRD: int = 21846;

/** Takes a plane's cells off the board, as far as they are plain gems. @inline */
export function removeGems(plane: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = read(plane, x);
    exclude(Plane.Color0, x, cells);
    exclude(Plane.Color1, x, cells);
    exclude(Plane.Color2, x, cells);
    exclude(Plane.Colored, x, cells);
  }
}

function removeOddPieces(): void {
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

/** @inline */
function scoreRound(forRuns: int, cleared: int, blasted: int): void {
  const round = word(Turn.Rounds);
  const multiplier = word(min(word(Setting.Multipliers) + round, word(Setting.MultipliersEnd)) - 1);
  const points = forRuns + blasted * word(Setting.BlastedPoints) + cleared * word(Setting.ClearedPoints);
  addScore(points, multiplier);
  addTo(Turn.Cleared, cleared);
  report(Event.Cleared, Plane.Cleared, round, points, multiplier);
}

/** @noinline */
function beginReactions(): void {
  if (hasObstacle(Obstacle.Openers)) resetCounters();
  forgetActs();
}

/** What follows from the cells that are cleared, touching and blasted, each given as a plane. @inline */
function hit(cleared: int, touching: int, blast: int): void {
  if (hasObstacle(Obstacle.Openers | Obstacle.Acts)) beginReactions();
  if (uses(Feature.Jelly)) damageJelly(cleared, blast);
  if (uses(Feature.Blockers)) damageBlockers(touching, blast);
  if (uses(Feature.CollectGoals)) collect(cleared);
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

function playFullRound(): void {
  describeMatches();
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
  if (fires || word(Turn.HasPictures) !== 0 || word(Setting.Coverings) < word(Setting.RowsEnd)) {
    blasted = markCleared(blast);
    cleared = countCells(Plane.Cleared);
  } else copyPlane(Plane.Cleared, Plane.Matched);

  hit(Plane.Cleared, fires ? Plane.Touching : Plane.Matched, blast);
  if (uses(Feature.Paint | Feature.Countdowns | Feature.FireGoals | Feature.Plugins)) countTowardsRareGoals(fires);
  if (hasObstacle(Obstacle.Openers)) openThings();
  if (fires && hasObstacle(Obstacle.SpecialActs)) queueClearedSpecials();
  removeGems(Plane.Cleared);
  if (fires || uses(Feature.Countdowns)) removeOddPieces();
  const windowPoints = word(Setting.WindowPoints);
  scoreRound(windowPoints < 0 ? word(Turn.RunPoints) : windowPoints * word(Turn.Windows), cleared, blasted);

  if (rewards) placeRewards();
  if (fires && uses(Feature.DoubleBombs)) lightBombs();
  if (hasObstacle(Obstacle.Acts)) performActs();
  setWord(Turn.IsCombo, 0);
  setWord(Turn.IsStruck, 0);
}

/** What the full round comes to when nothing fires and nothing is earned, as in most rounds. @inline */
function playPlainRound(): void {
  const cleared = countCells(Plane.Matched);
  const windows = uses(Feature.Rewards)
    ? (cleared * THIRD) >> 16
    : countCells(Plane.RowMiddles) + countCells(Plane.ColumnMiddles);
  addToFootprint(columnsWith(Plane.Matched, -1));
  hit(Plane.Matched, Plane.Matched, Plane.Blank);
  removeGems(Plane.Matched);
  scoreRound(word(Setting.WindowPoints) * windows, cleared, 0);
  if (!hasObstacle(Obstacle.Openers | Obstacle.Acts)) return;
  openThings();
  performActs();
}

/** Plays what `hasMatch` has just found, with the combo and the struck cells if there are any. @inline */
export function playRound(): void {
  const details =
    Feature.OddMatches | Feature.RewardsTriples | Feature.ScoresByLength | Feature.Paint | Feature.Plugins;
  const needsDetail = (word(Setting.Features) & details) | word(Turn.IsCombo) | word(Turn.IsStruck);
  addTo(Turn.Rounds, 1);
  if (needsDetail === 0 && !isRecording() && markPlainRuns()) playPlainRound();
  else playFullRound();
  setWord(Turn.First, -1);
  setWord(Turn.Second, -1);
}
