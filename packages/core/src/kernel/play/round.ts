import type { Position } from '../../level/position.js';
import { countBits, lowestBit } from '../bits.js';
import { addScore, collectCleared } from '../goals.js';
import { Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { columnAt, markedCells, positionsIn } from '../pieces.js';
import type { Recorder } from '../recorder.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';
import { fireSpecials } from './blasts.js';
import { absorbHits, hitCratesBeside } from './blockers.js';
import { describeMatches, groupMatches, placeRewards } from './matches.js';
import { markedAsMatch } from './runs.js';

const s = workingBoard;
const scratch = sharedScratch;

/** Takes the pieces in the Hit slot off the board, empties the slot, and returns how many there were. */
export function removeHit(m: Machine, columns: number): number {
  let count = 0;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    const at = columnAt(m, x);
    const kept = ~scratch[Slot.Hit + x];
    scratch[Slot.Hit + x] = 0;
    count += countBits(~kept);
    s[at + Plane.Color0] &= kept;
    s[at + Plane.Color1] &= kept;
    s[at + Plane.Color2] &= kept;
    s[at + Plane.Colored] &= kept;
    if ((markedCells(m, s, at) & ~kept) === 0) continue;
    for (let plane = 0; plane <= m.kindPlanes; plane++) s[at + Plane.Marked + plane] &= kept;
  }
  return count;
}

function hitPositions(m: Machine): Position[] {
  return Array.from(m.cells, (_, x) => positionsIn(m, x, scratch[Slot.Hit + x])).flat();
}

const multiplierOf = (m: Machine, round: number): number => m.multipliers[Math.min(round, m.multipliers.length) - 1];

/** Returns the points that the round earned. */
const scoreRound = (m: Machine, round: number, bonus: number, cleared: number): number => {
  const points = (bonus + cleared * m.clearedPoints) * multiplierOf(m, round);
  addScore(s, points);
  m.turn.cleared += cleared;
  return points;
};

/** Counts, removes and scores the pieces in the Hit slot. */
function clearHit(m: Machine, columns: number, round: number, bonus: number, recorder: Recorder | null): void {
  if (m.collects.length > 0) collectCleared(m, s, columns);
  if (m.host !== null) m.host.reportCleared(m, s, columns, round);
  const cells = recorder && hitPositions(m);
  const points = scoreRound(m, round, bonus, removeHit(m, columns));
  if (cells) recorder?.cleared(round, cells, points, multiplierOf(m, round));
}

/** Three cells for each window means that every match is a lone run of three. */
const hasOnlyTriples = (): boolean => scratch[Slot.RunCells] === 3 * scratch[Slot.Windows];

/** Whether the matches just marked would do nothing but vanish. */
export const isQuietRound = (m: Machine, matched: number): boolean => {
  if (!m.hasQuietRounds || (m.makesSpecials && !hasOnlyTriples())) return false;
  let specialsHit = 0;
  for (let rest = m.kindPlanes === 0 ? 0 : matched; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    specialsHit |= scratch[Slot.Hit + x] & s[columnAt(m, x) + Plane.Marked];
  }
  return specialsHit === 0;
};

/** Counts and scores a quiet round, and leaves its gems in the Hit slot for `collapse` to remove. */
export const scoreQuietRound = (m: Machine, matched: number, round: number): void => {
  if (m.collects.length > 0) collectCleared(m, s, matched);
  scoreRound(m, round, m.windowPoints * scratch[Slot.Windows], scratch[Slot.RunCells]);
};

/** A round with specials, blockers, shapes or a recorder. Each stage is skipped when it can have no effect. */
function playFullRound(
  m: Machine,
  matched: number,
  round: number,
  first: number,
  second: number,
  combo: boolean,
  recorder: Recorder | null,
): number {
  let specialsHit = 0;
  for (let rest = matched; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    const cells = markedAsMatch(m, x);
    scratch[Slot.Run + x] = scratch[Slot.Hit + x];
    scratch[Slot.Hit + x] = cells;
    specialsHit |= cells & markedCells(m, s, columnAt(m, x));
  }
  const onlyTriples = m.matchesTriples && hasOnlyTriples();
  const hasRewards = m.makesSpecials && (!onlyTriples || m.rewardsTriples);
  if (hasRewards || m.windowPoints < 0 || recorder) {
    const runs = recorder && [];
    groupMatches(m, matched, first, second, runs);
    if (runs && matched !== 0) recorder?.matched(round, describeMatches(m, runs));
  }
  let points = m.windowPoints < 0 ? scratch[Slot.RunPoints] : m.windowPoints * scratch[Slot.Windows];

  let columns = matched;
  const fires = combo || specialsHit !== 0;
  if (fires) columns = fireSpecials(m, matched, combo ? second : -1, first, recorder);
  if (m.cratePlanes > 0) columns |= hitCratesBeside(m, matched);
  if (fires || m.fixedAt !== 0 || m.jellyAt !== 0 || !m.matchesTriples) {
    absorbHits(m, columns, matched, recorder);
    points += scratch[Slot.Blasted] * m.blastedPoints;
  }
  clearHit(m, columns, round, points, recorder);
  if (hasRewards) placeRewards(m, recorder);
  return columns;
}

/**
 * Plays one round, up to but not including settling, on the matches just marked. `first` and `second` are the
 * swapped cells, or -1. Returns the columns hit.
 */
export function playRound(
  m: Machine,
  matched: number,
  round: number,
  first: number,
  second: number,
  combo: boolean,
  recorder: Recorder | null,
): number {
  if (!m.isBare || recorder) return playFullRound(m, matched, round, first, second, combo, recorder);
  clearHit(m, matched, round, m.windowPoints * scratch[Slot.Windows], null);
  return matched;
}
