import type { SolveResult, StopReason } from '@gemfall/solver';
import { counted } from '../board/describe.js';

export interface Verdict {
  readonly headline: string;
  readonly isProved: boolean;
  readonly detail: string;
}

const STOPS: Readonly<Record<StopReason, string>> = {
  time: 'Time ran out.',
  nodes: 'The search reached its limit.',
  memory: 'The search ran out of memory.',
  cancelled: 'You cancelled the search.',
  incomplete: 'This algorithm does not try every line.',
  sampled: 'Only some refills were tried.',
};

/** A result in words that claim no more than the search showed. */
export function verdictOf(
  { status, moves, optimal, lowerBound, score, reason, usedSeed }: SolveResult,
  isForScore: boolean,
): Verdict {
  const isProved = optimal || status === 'unsolvable';
  const length = counted(moves.length, 'move');
  const headlines = {
    solved: isForScore ? `${counted(score ?? 0, 'point')} after ${length}` : `Wins in ${length}`,
    unsolvable: 'It cannot be won',
    unknown: 'No answer found',
  };
  const proof =
    status === 'unsolvable' ? 'No line of play wins.' : isForScore ? 'No line scores more.' : 'No shorter win exists.';
  const doubt = [reason && STOPS[reason], !isForScore && lowerBound > 1 && `A win takes at least ${lowerBound} moves.`];
  const seed = usedSeed
    ? 'It used the level’s seed, so it knew refills that you cannot see.'
    : 'It used nothing that you cannot see.';
  return {
    headline: headlines[status],
    isProved,
    detail: [...(isProved ? [proof] : doubt), seed].filter(Boolean).join(' '),
  };
}
