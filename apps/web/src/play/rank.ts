/** Each rank takes this many more points than the one before it did. */
const STEP = 1000;

const scoreFor = (rank: number): number => (STEP * rank * (rank - 1)) / 2;

/** Milestones for a game with nothing to win: the rank that a score holds, and the share of the way to the next. */
export function rankOf(score: number): { rank: number; share: number } {
  const rank = Math.floor((1 + Math.sqrt(1 + (8 * Math.max(0, score)) / STEP)) / 2);
  return { rank, share: (score - scoreFor(rank)) / (STEP * rank) };
}
