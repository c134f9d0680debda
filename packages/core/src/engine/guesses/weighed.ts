// A third of the boards that a search weighs it has weighed before, by another order of moves or in a shallower pass.
import { hashWords, type int, PLANE_WORDS, setWord, word } from '../lanes.js';
import { Size, Work } from '../scratch.js';
import { Head } from '../state.js';
import { Setting } from '../tables.js';
import { weigh } from './weigh.js';

/** An entry. The hash has 64 bits, so no run is long enough to mistake one board for another. */
const enum Weighed {
  HashLow,
  HashHigh,
  Sum,
  Size = 4,
}

/** What `weigh` gives, without its counts. `owner` stands for the level and the table. */
export function weighOnce(owner: int): int {
  setWord(Work.Cells, owner);
  setWord(Work.Cells + 1, 0);
  // The cursors and the head, which lie between, make no difference to it.
  hashWords(Work.Cells, word(Setting.StateStart), word(Setting.Cursors));
  hashWords(Work.Cells, Head.End, Head.End + word(Setting.StatePlanes) * PLANE_WORDS);
  const low = word(Work.Cells);
  const high = word(Work.Cells + 1);
  const entry = Work.Weighed + Weighed.Size * (high & (Size.Weighed - 1));
  if (word(entry + Weighed.HashLow) !== low || word(entry + Weighed.HashHigh) !== high) {
    setWord(entry + Weighed.Sum, weigh());
    setWord(entry + Weighed.HashLow, low);
    setWord(entry + Weighed.HashHigh, high);
  }
  return word(entry + Weighed.Sum);
}
