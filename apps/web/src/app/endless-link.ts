import type { Carried } from '../storage/journal.js';

/** Follows a link's game, and says that it is endless: the version, then the score and moves of its earlier boards. */
export const makeEndlessField = ({ score, moves }: Carried): string => `&endless=1.${score}.${moves}`;

export function parseEndlessField(hash: string): Carried | undefined {
  const [, score, moves] = /&endless=1\.(\d{1,12})\.(\d{1,9})/.exec(hash) ?? [];
  return score === undefined ? undefined : { score: Number(score), moves: Number(moves) };
}
