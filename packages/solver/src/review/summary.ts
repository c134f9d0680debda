import { isFault, judge, LEAST_CHANCE } from './judge.js';
import type { Assumptions } from './sampler.js';
import type { Study } from './study.js';
import type { Review, ReviewedMove } from './types.js';

const MAX_COSTLIEST = 3;
/** One disaster must not outweigh a whole game. */
const MOST_MOVES_LOST = 3;

const sumOf = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

/** Moves that beat their rivals count too. Leaving them out would turn the noise of sampling into losses. */
function accuracyOf(moves: readonly ReviewedMove[]): number | null {
  const free = moves.filter(({ verdict }) => !['booster', 'forced', 'hopeless'].includes(verdict));
  const lost = sumOf(free, ({ movesLost }) => Math.max(-MOST_MOVES_LOST, Math.min(MOST_MOVES_LOST, movesLost)));
  return free.length > 0 ? Math.exp(-Math.max(0, lost) / free.length) : null;
}

/** The points that the assumed player makes with each move. */
function paceOf(studies: readonly Study[], horizon: number | null): number {
  const points = sumOf(studies, ({ worth, position }) => worth - position.score);
  return Math.max(
    1,
    points /
      Math.max(
        1,
        sumOf(studies, ({ position }) => horizon ?? position.movesLeft ?? 0),
      ),
  );
}

/** The review of the first `count` positions. */
export function summarise(
  studies: readonly Study[],
  count: number,
  { bot, horizon }: Assumptions,
  progress: number,
): Review {
  const known = studies.slice(0, count);
  const isForScore = studies[0].position.goals.length === 0;
  const pace = isForScore ? paceOf(known, horizon) : null;
  const moves = known.slice(1).map((next, place) => judge(known[place], next, pace));
  const faults = moves.filter(({ verdict }) => isFault(verdict));
  const weightOf = ({ cost }: ReviewedMove): number => (isForScore || cost >= LEAST_CHANCE[2] ? cost : 0);
  return {
    measure: isForScore ? 'score' : 'chance',
    bot: typeof bot === 'string' ? bot : bot.name,
    horizon,
    moves,
    total: studies.length - 1,
    progress,
    accuracy: accuracyOf(moves),
    choice: sumOf(moves, ({ verdict, choice }) => (verdict === 'booster' ? 0 : choice)),
    luck: sumOf(moves, ({ luck }) => luck),
    boosters: sumOf(moves, ({ verdict, choice }) => (verdict === 'booster' ? choice : 0)),
    margin: 2 * Math.sqrt(sumOf(known, ({ proof, choice }) => (proof ? 0 : choice.variance))),
    costliest: faults
      .sort((a, b) => weightOf(b) - weightOf(a) || b.movesLost - a.movesLost)
      .slice(0, MAX_COSTLIEST)
      .map(({ index }) => index),
  };
}
