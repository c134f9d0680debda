// The next gems of queues that hold only plain ones, for all columns at once.
import {
  addWords,
  and,
  gatherWords,
  inColumns,
  type int,
  joinHalves,
  type Lanes,
  or,
  ROWS,
  readWords,
  splat,
  splatWord,
  whereAny,
  without,
  word,
} from '../lanes.js';
import { Turn } from '../scratch.js';
import { Code } from '../state.js';
import { Setting, Supply } from '../tables.js';

function queueHeads(x: int): Lanes {
  const supply = word(Turn.Supply);
  const starts = addWords(readWords(supply + Supply.Queues + x), splatWord(supply));
  const ends = addWords(readWords(supply + Supply.QueueEnds + x), splatWord(supply));
  return gatherWords(addWords(starts, readWords(word(Setting.Cursors) + x)), ends);
}

/** The next four gems of each column's queue, as a Preview. */
export function previews(x: int): Lanes {
  const low = queueHeads(x);
  return ROWS === 16 ? joinHalves(low, queueHeads(x + 4)) : low;
}

/** Where a queue has run out, the drawn colour stands in, if the column goes on. */
export function queuedOr(x: int, queued: Lanes, drawn: Lanes): Lanes {
  const endless = inColumns(word(word(Turn.Supply) + Supply.Endless) >> x);
  return or(queued, and(or(drawn, splat(Code.Colored)), without(endless, whereAny(queued))));
}
