import { type int, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Setting } from '../tables.js';

/** A routine hands back control after this much, which is a millisecond or two. */
export const SLICE_EFFORT: int = 60000;

/** What the last move took, in a measure that is the same on every machine. */
export function effortOfMove(): int {
  return (1 + word(Turn.Rounds)) * word(Setting.Width);
}
