import { below, streamWord } from '../chance.js';
import { type int, setWord, word } from '../lanes.js';
import { countMoves, firstCellOf, nthMove, secondCellOf } from '../play/moves.js';
import { conclude, resolveMove } from '../play/turn.js';
import { Turn, Work } from '../scratch.js';
import { Flag } from '../state.js';
import { addTo, hasFlag } from '../words.js';
import { effortOfMove, SLICE_EFFORT } from './effort.js';

/** What `playRandomly` leaves: sums over the moves it played, and whether it stopped for want of one. */
export const enum Playout {
  Moves = Work.Exchange,
  LegalMoves,
  Cleared,
  Rounds,
  Shuffles,
  IsStuck,
}

function concludeCounted(): void {
  conclude();
  addTo(Playout.Shuffles, word(Turn.Shuffled));
}

/** Plays up to `limit` random moves, or a slice of them. The choices are the words of a stream, from `first` on. */
export function playRandomly(limit: int, key: int, first: int, countsHeat: boolean): void {
  for (let at: int = Playout.Moves; at <= Playout.IsStuck; at++) setWord(at, 0);
  let played: int = 0;
  let effort: int = 0;
  let count = countMoves();
  while (count > 0) {
    const move = nthMove(below(streamWord(key, first + played), count));
    resolveMove(move);
    played++;
    effort += effortOfMove();
    addTo(Playout.LegalMoves, count);
    if (countsHeat) {
      addTo(Work.Heat + firstCellOf(move), 1);
      addTo(Work.Heat + secondCellOf(move), 1);
    }
    const stops = played === limit || effort > SLICE_EFFORT || hasFlag(Flag.Won);
    // Counting the next moves shows whether the board is dead, so it need not be asked twice.
    count = stops ? 0 : countMoves();
    if (count === 0) concludeCounted();
    addTo(Playout.Cleared, word(Turn.Cleared));
    addTo(Playout.Rounds, word(Turn.Rounds));
    setWord(Playout.Moves, played);
    if (stops) return;
    if (count === 0) count = countMoves();
  }
  setWord(Playout.IsStuck, 1);
}
