// From what is known of the positions before and after a move, to a verdict on it.
import type { Study } from './study.js';
import type { MoveVerdict, ReviewedMove } from './types.js';

const FAULTS = ['blunder', 'mistake', 'inaccuracy'] as const;
/** The least cost of each fault: in chance of winning, or without goals, in moves' worth of points. */
export const LEAST_CHANCE: readonly number[] = [0.2, 0.1, 0.05];
const LEAST_MOVES = [3, 1.5, 0.75];
/** Chances as close as this are level, and the sooner win is the better. */
const TIE = 0.01;
/** Throwing a proved win away counts as wasting this many moves. */
const THROWN_WIN = 3;

export const isFault = (verdict: MoveVerdict): boolean => FAULTS.some((fault) => fault === verdict);

interface Finding {
  /** The position's worth after the move, before any refill is seen. */
  readonly chosen: number;
  /** Either may be below zero, where the move played did better than its rival. */
  readonly cost: number;
  readonly movesLost: number;
  /** Whether each of the two is borne out. */
  readonly isCostSure: boolean;
  readonly isLagSure: boolean;
}

function findingOf(study: Study, next: Study, pace: number | null): Finding {
  const { position, proof, worth, cost, lag } = study;
  if (position.view.hidden && !position.isBooster) {
    const movesLost = pace === null ? lag.mean : cost.mean / pace;
    const sure = { isCostSure: cost.isSurelyPositive, isLagSure: lag.isSurelyPositive };
    return { chosen: worth + study.choice.mean, cost: cost.mean, movesLost, ...sure };
  }
  // Chance had no part, so the move is worth what it led to. Samples of such a game prove nothing.
  const chosen = Math.max(0, next.worth - study.drift);
  const lost = position.isBooster || !study.rival ? 0 : proof ? Math.max(0, worth - chosen) : cost.mean;
  const [before, after] = [proof?.winIn ?? null, next.proof?.winIn ?? null];
  const delay = position.isBooster || before === null || after === null ? 0 : after + 1 - before;
  const movesLost = pace === null ? delay + THROWN_WIN * lost : lost / pace;
  const isSure = !!proof && !!next.proof;
  return { chosen, cost: lost, movesLost, isCostSure: isSure, isLagSure: isSure };
}

function verdictOf(study: Study, finding: Finding, isForScore: boolean): MoveVerdict {
  const { cost, movesLost, isCostSure, isLagSure } = finding;
  if (study.position.isBooster) return 'booster';
  if (!isForScore && study.proof?.worth === 0) return 'hopeless';
  if (study.isForced) return 'forced';
  const fault = FAULTS.find((_, size) => (isForScore ? movesLost >= LEAST_MOVES[size] : cost >= LEAST_CHANCE[size]));
  if (fault && isCostSure) return fault;
  // A win that comes later earns fewer stars, however sure it is.
  if (!isForScore && isLagSure && cost > -TIE && movesLost >= LEAST_MOVES[2]) return 'inaccuracy';
  if (fault) return 'unclear';
  return cost > 0 || (!isForScore && cost > -TIE && movesLost > 0) ? 'good' : 'best';
}

/** `pace` is the points that a move earns, in a game without goals. */
export function judge(study: Study, next: Study, pace: number | null): ReviewedMove {
  const { position, worth, samples, played } = study;
  const finding = findingOf(study, next, pace);
  const verdict = verdictOf(study, finding, pace !== null);
  const better = isFault(verdict) || verdict === 'good' || verdict === 'unclear' ? study.rival : null;
  const move = position.action as string;
  // Sums of differences stray past 0 and 1 by a rounding error.
  const tidy = (value: number): number => Math.round(1e4 * value) / 1e4 + 0;
  const [chosen, cost] = [tidy(finding.chosen), tidy(better ? Math.max(0, finding.cost) : 0)];
  return {
    index: position.index,
    move,
    best: better?.move ?? move,
    chance: pace === null ? chosen : null,
    bestChance: pace === null ? Math.min(1, tidy(chosen + cost)) : null,
    before: tidy(worth),
    choice: tidy(chosen - worth),
    luck: tidy(next.worth - study.drift - chosen),
    after: tidy(next.worth),
    cost,
    movesLost: tidy(finding.movesLost),
    verdict,
    isProved: !position.view.hidden && !!study.proof && !!next.proof,
    samples,
    played,
    better,
  };
}
