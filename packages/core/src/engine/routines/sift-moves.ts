import { progress, promise } from '../guesses/appraise.js';
import { type int, type real, realAt, setReal, word } from '../lanes.js';
import { conclude, resolveMove } from '../play/turn.js';
import { Work } from '../scratch.js';
import { Flag } from '../state.js';
import { hasFlag, restoreState, saveState } from '../words.js';
import { effortOfMove, SLICE_EFFORT } from './effort.js';

/**
 * Plays the listed moves from `first` on, until one wins or is worth more than `floor`, or is the last before `end` or of
 * a slice. Returns its index, and leaves its position on the board and its worth in Work.Values.
 */
export function siftMoves(first: int, end: int, floor: real, movesLeft: int): int {
  saveState(0);
  let effort: int = 0;
  let index = first;
  for (; ; index++) {
    resolveMove(word(Work.MoveLists + index));
    effort += effortOfMove();
    setReal(Work.Values, progress() + promise(movesLeft));
    if (realAt(Work.Values) > floor || hasFlag(Flag.Won) || index + 1 === end || effort > SLICE_EFFORT) break;
    restoreState(0);
  }
  conclude();
  return index;
}
