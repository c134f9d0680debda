// Goals that are met with specials. Making one is most of the work, so those on the board count for something.
import { columnOf, kindAt, rowOf } from '../cells.js';
import { type int, listCells, max, min, type real, word } from '../lanes.js';
import { Work } from '../scratch.js';
import { Kind, Plane } from '../state.js';

/** The shares of a goal's unit that are done with one special, and with a pair: far apart, or side by side. */
const READY_TO_FIRE: real = 0.6;
const HALF_A_PAIR: real = 0.25;
const PAIR_APART: real = 0.5;
const PAIR_TOGETHER: real = 0.85;
/** On a board full of specials, trying every pair would take longer than the move. */
const MOST_SPECIALS: int = 12;

function isAmong(kinds: int, cell: int): boolean {
  return ((kinds >> kindAt(cell)) & 1) !== 0;
}

function stepsBetween(first: int, second: int): int {
  const across = columnOf(first) - columnOf(second);
  const down = rowOf(first) - rowOf(second);
  return max(across, 0 - across) + max(down, 0 - down);
}

export function fireEffort(kinds: int, left: int): real {
  const end = listCells(Plane.Special, 0, Work.Cells);
  let ready: int = 0;
  for (let at: int = Work.Cells; at < end; at++) if (isAmong(kinds, word(at))) ready++;
  const wanted: real = left;
  return wanted - READY_TO_FIRE * min(ready, left);
}

/** Only the pair that is nearest to being swapped counts. */
export function comboEffort(pair: int, left: int): real {
  const end = min(listCells(Plane.Special, 0, Work.Cells), Work.Cells + MOST_SPECIALS);
  const partners = pair >> Kind.Limit;
  let done: real = 0;
  for (let first: int = Work.Cells; first < end; first++) {
    if (done === 0 && isAmong(pair | partners, word(first))) done = HALF_A_PAIR;
    if (!isAmong(pair, word(first))) continue;
    for (let second: int = Work.Cells; second < end; second++) {
      if (second === first || !isAmong(partners, word(second))) continue;
      const steps: real = stepsBetween(word(first), word(second));
      const share = PAIR_APART + (PAIR_TOGETHER - PAIR_APART) / steps;
      if (share > done) done = share;
    }
  }
  const wanted: real = left;
  return wanted - done;
}
