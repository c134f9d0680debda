import type { Analysis } from '@gemfall/solver';

/** The share of all its wins that a curve must hold for more moves to be of little use. */
const PLATEAU = 0.95;

export interface LimitAdvice {
  /** The share of games won within each number of moves, from 0. */
  readonly rates: readonly number[];
  /** The limit that reaches the target rate or, if none does, the one past which little is gained. */
  readonly moves: number | null;
  readonly rate: number;
  readonly reachesTarget: boolean;
}

/** The curve to draw and the limit to offer. The curve takes in the present limit if that is not far past its end. */
export function adviseLimit(
  { winRateByMoves, suggestedMoves, targetWinRate }: Analysis,
  limit: number | null,
): LimitAdvice {
  const top = winRateByMoves.at(-1) ?? 0;
  const plateau = winRateByMoves.findIndex((rate) => rate >= top * PLATEAU);
  const moves = suggestedMoves ?? (top > 0 ? plateau : null);
  // A few very long games would squeeze the rest of the curve into a corner.
  const end = Math.min(winRateByMoves.length - 1, Math.ceil(1.5 * Math.max(plateau, moves ?? 0)));
  const length = 1 + Math.max(end, Math.min(limit ?? 0, Math.max(100, 4 * end)));
  return {
    rates: Array.from({ length }, (_, index) => winRateByMoves[index] ?? top),
    moves,
    rate: suggestedMoves === null ? (winRateByMoves[plateau] ?? 0) : targetWinRate,
    reachesTarget: suggestedMoves !== null,
  };
}
