// Fields that may follow the game in a link. Each begins with its own version, and older pages pass over them.
import type { Carried } from '../storage/journal.js';

/** Says that the game is endless, and gives the score and moves of its earlier boards. */
export const makeEndlessField = ({ score, moves }: Carried): string => `&endless=1.${score}.${moves}`;

export function parseEndlessField(hash: string): Carried | undefined {
  const [, score, moves] = /&endless=1\.(\d{1,12})\.(\d{1,9})/.exec(hash) ?? [];
  return score === undefined ? undefined : { score: Number(score), moves: Number(moves) };
}

/** Opens the game's review at a move. The link counts moves from 1, as the page shows them. */
export const makeReviewField = (index: number): string => `&review=1.${index + 1}`;

export function parseReviewField(hash: string): { readonly index?: number } | undefined {
  const found = /&review=1(?!\d)(?:\.(\d+))?/.exec(hash);
  return found ? { index: found[1] ? Number(found[1]) - 1 : undefined } : undefined;
}
