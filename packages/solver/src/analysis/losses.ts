import type { Goal, Level } from '@gemfall/core';
import type { GoalRemainder, Losses } from './analysis.js';
import { countWins, SHORTFALL_UNIT, type Tally } from './tally.js';

const NEAR_MISS_MOVES = 2;
/** A share of fewer lost games than this could be off by 20 points or more. */
export const MIN_LOSSES = 20;

export function labelOf(goal: Goal): string {
  if (goal.type === 'custom') return goal.name;
  const { color, blocker, special, pair }: { type: string; [subject: string]: unknown } = goal;
  const subject = Array.isArray(pair) ? pair.join('+') : (color ?? blocker ?? special);
  return subject ? `${goal.type} ${subject}` : goal.type;
}

const countLosses = (tally: Tally): number => (tally.unmet.length === 0 ? 0 : tally.scores.length - countWins(tally));

/** The mean share of the goals that lost games left undone; null if none was lost. */
export function meanShortfall(tally: Tally): number | null {
  const losses = countLosses(tally);
  if (losses === 0) return null;
  // A spreading blocker can leave more than there was at the start.
  return tally.shortfalls.reduce((sum, share) => sum + Math.min(share, SHORTFALL_UNIT), 0) / SHORTFALL_UNIT / losses;
}

function remaindersOf(level: Level, tally: Tally): GoalRemainder[] {
  const sums = level.goals.map(() => 0);
  for (const [index, left] of tally.left.entries()) sums[index % sums.length] += left;
  const losses = Math.max(1, countLosses(tally));
  return tally.targets.map((target, goal) => ({
    goal,
    label: labelOf(level.goals[goal]),
    rate: tally.unmet[goal] / tally.scores.length,
    target,
    meanLeft: sums[goal] / losses,
  }));
}

/** `extraMoves` is how far the lost games were followed past the limit. */
export function describeLosses(level: Level, tally: Tally, extraMoves: number): Losses {
  const wonWith = (more: number): number =>
    tally.wonAfter.filter((moves) => moves >= 0 && moves <= (level.moves ?? 0) + more).length;
  const losses = countLosses(tally);
  const goalsLeft = remaindersOf(level, tally);
  const [hardest] = goalsLeft.filter(({ rate }) => rate > 0).sort((a, b) => b.rate - a.rate);
  return {
    hardestGoal: hardest ? { goal: hardest.goal, label: hardest.label, rate: hardest.rate } : null,
    goalsLeft,
    shortfall: meanShortfall(tally),
    nearMissRate:
      extraMoves < NEAR_MISS_MOVES || losses < MIN_LOSSES ? null : (wonWith(NEAR_MISS_MOVES) - wonWith(0)) / losses,
    winRateWithFiveMore: extraMoves < 5 ? null : wonWith(5) / tally.scores.length,
  };
}
