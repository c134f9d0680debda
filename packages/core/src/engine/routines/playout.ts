import { randomBelow, scramble, streamWord } from '../chance.js';
import { type int, realAt, setWord, word } from '../lanes.js';
import { countMoves, firstCellOf, listMarkedMoves, nthMove, secondCellOf } from '../play/moves.js';
import { conclude, resolveMove } from '../play/turn.js';
import { Turn, Work } from '../scratch.js';
import { Flag, Head } from '../state.js';
import { addTo, hasFlag, restoreState, saveState } from '../words.js';
import { effortOfMove, SLICE_EFFORT } from './effort.js';
import { rateMoves } from './rate-moves.js';

/** What `playOut` leaves: sums over the moves it played. */
export const enum Playout {
  Moves = Work.Exchange,
  LegalMoves,
  Cleared,
  Rounds,
  Shuffles,
  Nodes,
  /** Not a sum. */
  LastMove,
}

/** Shares are counted in this many parts. */
export const WHOLE_SHARE: int = 4096;
/** Rating moves uses slot 0. */
const REAL: int = 1;

/** The best move under one guess at the refill, or -1 if finding it would take too long. The real seed has no say. */
function chooseGreedily(count: int, guess: int): int {
  listMarkedMoves(Work.MoveLists);
  saveState(REAL);
  setWord(Head.Seed, guess);
  const rated = rateMoves(0, count);
  restoreState(REAL);
  if (rated < count) return -1;
  addTo(Playout.Nodes, count);
  // Starting anywhere, so that ties favour no side of the board.
  let best = randomBelow(guess, count);
  let index = best;
  for (let turn: int = 1; turn < count; turn++) {
    index = index + 1 === count ? 0 : index + 1;
    if (realAt(Work.Values + 2 * index) > realAt(Work.Values + 2 * best)) best = index;
  }
  return word(Work.MoveLists + best);
}

/**
 * Plays up to `limit` moves, or a slice of them: greedily in a share of them, and otherwise at random. The choices follow
 * from the words of a stream, from `first` on.
 */
export function playOut(limit: int, key: int, first: int, greedyShare: int, countsHeat: boolean): void {
  for (let at: int = Playout.Moves; at <= Playout.Nodes; at++) setWord(at, 0);
  let effort: int = 0;
  let count = countMoves();
  while (count > 0) {
    const random = streamWord(key, first + word(Playout.Moves));
    const isGreedy = (random & (WHOLE_SHARE - 1)) < greedyShare && count > 1;
    const move = isGreedy ? chooseGreedily(count, scramble(random)) : nthMove(randomBelow(random, count));
    if (move < 0) return;
    resolveMove(move);
    setWord(Playout.LastMove, move);
    effort += effortOfMove() * (isGreedy ? count : 1);
    addTo(Playout.Moves, 1);
    addTo(Playout.LegalMoves, count);
    if (countsHeat) {
      addTo(Work.Heat + firstCellOf(move), 1);
      addTo(Work.Heat + secondCellOf(move), 1);
    }
    const stops = word(Playout.Moves) === limit || effort > SLICE_EFFORT || hasFlag(Flag.Won);
    // Counting the next moves shows whether the board is dead, so it need not be asked twice.
    count = stops ? 0 : countMoves();
    if (count === 0) conclude();
    addTo(Playout.Shuffles, word(Turn.Shuffled));
    addTo(Playout.Cleared, word(Turn.Cleared));
    addTo(Playout.Rounds, word(Turn.Rounds));
    if (count === 0 && !stops) count = countMoves();
  }
}
