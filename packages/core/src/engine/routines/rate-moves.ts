import { progress, Worth } from '../guesses/appraise.js';
import { type int, realAt, setReal, word } from '../lanes.js';
import { resolveMove } from '../play/turn.js';
import { Turn, Work } from '../scratch.js';
import { restoreState, saveState } from '../words.js';
import { effortOfMove, SLICE_EFFORT } from './effort.js';

/** Plays each listed move from `first` on, or a slice of them, and leaves its worth in Work.Values. Returns where it stopped. */
export function rateMoves(first: int, count: int): int {
  saveState(0);
  let effort: int = 0;
  let index = first;
  for (; index < count && effort <= SLICE_EFFORT; index++) {
    if (index > first) restoreState(0);
    resolveMove(word(Work.MoveLists + index));
    effort += effortOfMove();
    setReal(Work.Values + 2 * index, progress() + realAt(Worth.Cleared) * word(Turn.Cleared));
  }
  return index;
}
