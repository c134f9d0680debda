import { isWon } from '../goals.js';
import { Cell, Flag, Head, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { firstCellOf, secondCellOf } from '../moves/encoding.js';
import { hasMove } from '../moves/list.js';
import { columnAt, markedCells, positionOfCell } from '../pieces.js';
import type { Recorder } from '../recorder.js';
import { claimScratch, releaseScratch, workingBoard } from '../scratch.js';
import { shuffle } from '../start/shuffle.js';
import { isCombo } from './blasts.js';
import { isQuietRound, playRound, scoreQuietRound } from './round.js';
import { forgetMatches, markedAsMatch, markMatches } from './runs.js';
import { settle } from './settle.js';
import { collapse } from './simd-gravity.js';

const s = workingBoard;

const exchangeBits = (firstWord: number, firstY: number, secondWord: number, secondY: number): void => {
  const differs = ((s[firstWord] >> firstY) ^ (s[secondWord] >> secondY)) & 1;
  s[firstWord] ^= differs << firstY;
  s[secondWord] ^= differs << secondY;
};

/** Returns whether a special or an ingredient took part. */
function exchangePieces(m: Machine, first: number, second: number): boolean {
  const firstAt = columnAt(m, first >> Cell.XShift);
  const secondAt = columnAt(m, second >> Cell.XShift);
  const firstY = first & Cell.YMask;
  const secondY = second & Cell.YMask;
  exchangeBits(firstAt + Plane.Color0, firstY, secondAt + Plane.Color0, secondY);
  exchangeBits(firstAt + Plane.Color1, firstY, secondAt + Plane.Color1, secondY);
  exchangeBits(firstAt + Plane.Color2, firstY, secondAt + Plane.Color2, secondY);
  exchangeBits(firstAt + Plane.Colored, firstY, secondAt + Plane.Colored, secondY);
  if ((((markedCells(m, s, firstAt) >> firstY) | (markedCells(m, s, secondAt) >> secondY)) & 1) === 0) return false;
  for (let plane = Plane.Marked; plane <= Plane.Marked + m.kindPlanes; plane++)
    exchangeBits(firstAt + plane, firstY, secondAt + plane, secondY);
  return true;
}

function isMatched(m: Machine, cell: number): boolean {
  return ((markedAsMatch(m, cell >> Cell.XShift) >> (cell & Cell.YMask)) & 1) !== 0;
}

/** Shuffles a board that has no move, if the rules allow it and the game goes on. Returns whether it did. */
export function shuffleIfDead(m: Machine): boolean {
  if (!m.shuffles || s[Head.MovesLeft] === 0 || (s[Head.Flags] & Flag.NoChance) !== 0) return false;
  if (hasMove(m) || isWon(m, s)) return false;
  // Whether a board is dead depends on all of it.
  m.turn.footprint = m.allColumns;
  return shuffle(m);
}

/** Plays a legal move. `into` may be `from`. */
export function playMove(
  m: Machine,
  from: Int32Array,
  move: number,
  into: Int32Array,
  recorder: Recorder | null,
): void {
  const { turn, host } = m;
  claimScratch();
  s.set(from);
  if (host !== null) host.open(m, s);
  let first = firstCellOf(move);
  let second = secondCellOf(move);
  recorder?.swapped(positionOfCell(m, first), positionOfCell(m, second));
  let combo = exchangePieces(m, first, second) && isCombo(m, first, second);
  const swapped = (1 << (first >> Cell.XShift)) | (1 << (second >> Cell.XShift));
  let unsettled = (s[Head.Flags] & Flag.Unstable) !== 0 ? m.allColumns : swapped;
  let footprint = unsettled;
  let matched = markMatches(m);
  if (m.freeSwaps && !combo && !isMatched(m, first) && !isMatched(m, second)) {
    forgetMatches(matched);
    footprint |= settle(m, unsettled, recorder);
    matched = markMatches(m);
    first = second = -1;
  }
  // Without these rules a swap leaves no gap and moves nothing to an exit, so its own columns need no settling.
  if (!m.swapIntoEmpty && !m.hasIngredients) unsettled = 0;

  let rounds = 0;
  turn.cleared = 0;
  while ((matched !== 0 || combo) && rounds < m.maxCascades) {
    if (m.simd !== null && recorder === null && !combo && isQuietRound(m, matched)) {
      scoreQuietRound(m, matched, ++rounds);
      footprint |= matched;
      matched = collapse(m, m.simd, matched | unsettled);
    } else {
      const hit = playRound(m, matched, ++rounds, first, second, combo, recorder);
      footprint |= settle(m, hit | unsettled, recorder);
      matched = markMatches(m);
    }
    first = second = -1;
    combo = false;
    unsettled = 0;
  }
  forgetMatches(matched);
  if (host !== null) host.save(m, s);
  s[Head.Flags] = matched !== 0 ? s[Head.Flags] | Flag.Unstable : s[Head.Flags] & ~Flag.Unstable;
  if (s[Head.MovesLeft] > 0) s[Head.MovesLeft]--;
  turn.rounds = rounds;
  turn.capped = matched !== 0;
  turn.footprint = matched !== 0 ? m.allColumns : footprint;
  turn.shuffled = shuffleIfDead(m);
  if (turn.shuffled) recorder?.shuffled();
  releaseScratch();
  into.set(m.working);
}
