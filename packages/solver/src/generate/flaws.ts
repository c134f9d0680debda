// What a designer would send back, though the win rate is right.
import type { Level } from '@gemfall/core';
import { labelOf } from '../analysis/losses.js';
import { countWins, type Tally } from '../analysis/tally.js';
import type { GenerateJob, Rejection } from './request.js';

const MAX_SHUFFLES = 0.1;
/** Each of several goals must be unmet in this share of the lost games. */
const MIN_SHARE_OF_LOSSES = 0.15;
const MIN_GEMS = 6;
const MIN_GEMS_A_MOVE = 0.5;
const MIN_LAYERS = 4;

/** A template's board is its author's choice, unless a limit is asked for. */
export function crampedBoard({ scores, shuffled, dead }: Tally, job: GenerateJob, slack = 1): Rejection | null {
  const most = job.maxShuffles ?? (job.template ? 1 : MAX_SHUFFLES);
  if (Math.min(scores.length, shuffled + dead) <= slack * most * scores.length) return null;
  return { reason: `the board runs out of moves in over ${Math.round(100 * most)}% of games`, advice: 'roomier' };
}

export function idleGoal({ goals }: Level, tally: Tally): Rejection | null {
  const losses = tally.scores.length - countWins(tally);
  const idle = goals.find((_, goal) => tally.unmet[goal] < Math.max(1, MIN_SHARE_OF_LOSSES * losses));
  if (!idle || goals.length === 1) return null;
  return {
    reason: `the ${idle.type} goal hardly ever decides a game`,
    advice: 'count' in idle ? undefined : 'thicker',
  };
}

export function tokenCount({ goals, moves }: Level, { targets }: Tally): Rejection | null {
  const leastFor = {
    collect: Math.max(MIN_GEMS, MIN_GEMS_A_MOVE * (moves ?? 0)),
    jelly: MIN_LAYERS,
    break: MIN_LAYERS,
  };
  const token = goals.find((goal, index) => {
    // Two cupboards are a level's work, but three of what a hat makes are not.
    const type = goal.type === 'destroy' && goal.count !== undefined ? 'break' : goal.type;
    return targets[index] < (leastFor[type as keyof typeof leastFor] ?? 0);
  });
  if (!token) return null;
  const reason = `the ${token.type === 'collect' ? 'collect' : labelOf(token)} goal asks for a token count`;
  return { reason, advice: token.type === 'collect' ? 'easier' : undefined };
}
