// The last two moves of a depth-first pass, which are nearly all of its nodes.
import { shuffleIfDead } from '../../mechanics/shuffle/stage.js';
import { highestBit, type int, lowestBit, max, setWord, word } from '../lanes.js';
import { listMoves } from '../play/moves.js';
import { resolveMove } from '../play/turn.js';
import { effortOfMove, SLICE_EFFORT } from '../routines/effort.js';
import { Size, Turn, Work } from '../scratch.js';
import { Flag } from '../state.js';
import { hasFlag, restoreState, saveState } from '../words.js';

export const enum ShortWin {
  /** Moves simulated, and whether any line was still open at its end. */
  Nodes = Work.Exchange,
  IsOpen,
  /** The moves that win. */
  Line,
}

const FOOTPRINTS: int = Work.MoveLists + Size.MoveList;
const REPLIES: int = FOOTPRINTS + Size.MoveList;

/** Whether two footprints have at least this many columns from one to the other. */
export function areApart(first: int, second: int, columns: int): boolean {
  return max(lowestBit(first) - highestBit(second), lowestBit(second) - highestBit(first)) >= columns;
}

function ended(nodes: int, result: int): int {
  setWord(ShortWin.Nodes, nodes);
  return result;
}

/**
 * Tries the first `count` moves of Work.MoveLists, which are in rising order, and every reply to each. Two moves that
 * are `apart` columns from each other are tried in one order only. Returns the length of the first win met, 0 if there
 * is none, or -1 if that would take more than `allowance` moves or too long.
 */
export function findShortWin(count: int, apart: int, allowance: int): int {
  let nodes: int = 0;
  let effort: int = 0;
  setWord(ShortWin.IsOpen, 0);
  saveState(0);
  for (let index: int = 0; index < count; index++) {
    const move = word(Work.MoveLists + index);
    if (nodes++ === allowance) return -1;
    restoreState(0);
    resolveMove(move);
    setWord(ShortWin.Line, move);
    if (hasFlag(Flag.Won)) return ended(nodes, 1);
    let replies = listMoves(REPLIES);
    if (replies === 0 && shuffleIfDead()) replies = listMoves(REPLIES);
    const footprint = word(Turn.Footprint);
    setWord(FOOTPRINTS + index, footprint);
    if (replies > 0) setWord(ShortWin.IsOpen, 1);
    effort += effortOfMove();
    saveState(1);

    let sibling: int = 0;
    for (let at = REPLIES; at < REPLIES + replies; at++) {
      const reply = word(at);
      while (sibling < index && word(Work.MoveLists + sibling) < reply) sibling++;
      const isSibling = sibling < index && word(Work.MoveLists + sibling) === reply;
      if (isSibling && areApart(word(FOOTPRINTS + sibling), footprint, apart)) continue;
      if (nodes++ === allowance || effort > 4 * SLICE_EFFORT) return -1;
      restoreState(1);
      resolveMove(reply);
      effort += effortOfMove();
      setWord(ShortWin.Line + 1, reply);
      if (hasFlag(Flag.Won)) return ended(nodes, 2);
    }
    if (effort > 4 * SLICE_EFFORT) return -1;
  }
  return ended(nodes, 0);
}
