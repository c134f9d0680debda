import { below, scramble } from '../chance.js';
import { colorGrid, isInMatch, loadColorGrid } from '../color-grid.js';
import { Flag, Head, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { hasMove } from '../moves/list.js';
import { columnAt, fixedCells, markedCells } from '../pieces.js';
import { forgetMatches, markMatches } from '../play/runs.js';
import { workingBoard } from '../scratch.js';
import {
  arrange,
  attemptsAllowed,
  beginArranging,
  type ColorSupply,
  nextWord,
  openCells,
  pickOpenCell,
  writeArrangement,
} from './arrange.js';

const s = workingBoard;

const movable = new Int32Array(32);
const original = new Int32Array(32 * 3);
const fullBag = new Int32Array(8);
const bag = new Int32Array(8);

function countInBag(refused: number): number {
  let total = 0;
  for (let color = 0; color < 8; color++) total += (refused >> color) & 1 ? 0 : bag[color];
  return total;
}

const REPAIR_TRIES = 8;

/** The board's own gems, so that a shuffle is a permutation. */
const gemBag: ColorSupply = {
  take(refused) {
    const skipped = countInBag(refused) > 0 ? refused : 0;
    let rest = below(nextWord(), countInBag(skipped));
    let color = -1;
    while (rest >= 0) rest -= (skipped >> ++color) & 1 ? 0 : bag[color];
    bag[color]--;
    return color;
  },
  takeExactly(color) {
    if (bag[color] === 0) return false;
    bag[color]--;
    return true;
  },
  putBack(color) {
    bag[color]++;
  },
  repair(m, index) {
    const color = colorGrid[index];
    for (let tries = 1; tries <= REPAIR_TRIES; tries++) {
      const other = pickOpenCell();
      if (other < 0 || colorGrid[other] === color) continue;
      colorGrid[index] = colorGrid[other];
      colorGrid[other] = color;
      // The last try stands whatever it does, which moves a stubborn match somewhere else.
      if (tries === REPAIR_TRIES || !(isInMatch(m, index) || isInMatch(m, other))) return;
      colorGrid[other] = colorGrid[index];
      colorGrid[index] = color;
    }
  },
};

/** Mixes only what transposition tables compare, and nothing that depends on the layout. */
function shuffleKey(m: Machine): number {
  let key = s[Head.Seed];
  for (let x = 0; x < m.width; x++) {
    for (let word = 0; word <= Plane.Cursor; word++) key = scramble((key + s[columnAt(m, x) + word] + 1) | 0);
  }
  return key;
}

/** Permutes the loose plain gems into a board with a move and no match. If it finds none, nothing changes. */
export function shuffle(m: Machine): boolean {
  for (let x = 0; x < m.width; x++) {
    const at = columnAt(m, x);
    movable[x] = s[at + Plane.Colored] & ~(fixedCells(m, s, at) | markedCells(m, s, at));
    for (let plane = 0; plane < 3; plane++) original[3 * x + plane] = s[at + plane];
  }
  const count = beginArranging(m, movable, shuffleKey(m));
  loadColorGrid(m, s);
  fullBag.fill(0);
  for (let cell = 0; cell < count; cell++) fullBag[colorGrid[openCells[cell]]]++;

  const flags = s[Head.Flags];
  s[Head.Flags] = flags & ~Flag.Unstable;
  for (let attempt = 0; count > 1 && attempt < attemptsAllowed(); attempt++) {
    bag.set(fullBag);
    if (!arrange(m, gemBag, attempt)) continue;
    writeArrangement(m);
    const matched = markMatches(m);
    forgetMatches(matched);
    if (matched === 0 && hasMove(m)) return true;
  }
  s[Head.Flags] = flags;
  for (let x = 0; x < m.width; x++) {
    for (let plane = 0; plane < 3; plane++) s[columnAt(m, x) + plane] = original[3 * x + plane];
  }
  return false;
}
