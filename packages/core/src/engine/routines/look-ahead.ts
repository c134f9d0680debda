// Values a position by searching a few moves ahead with the refill left out. What it finds follows from the gems
// in sight, so a sampled future is never mistaken for one that the player could plan on.
import { isLearned, progress, promise, Worth, winWorth } from '../guesses/appraise.js';
import { type int, min, type real, realAt, setReal, setWord, word } from '../lanes.js';
import { listMoves } from '../play/moves.js';
import { resolveMove } from '../play/turn.js';
import { Turn, Work } from '../scratch.js';
import { Flag, Head } from '../state.js';
import { addTo, hasFlag, restoreState, saveState, setFlag } from '../words.js';

export const enum Lookahead {
  /** The moves it may still simulate; below 0 if that cut it short. */
  Allowance = Work.Exchange,
  /** Whether anything to come is out of sight. */
  IsHidden,
  /** The first move of the best line, or -1 if there is no move. */
  Choice,
  /** How many children are searched further at each depth, ending in 0. */
  Widths,
}

/** What a position with no move costs, in moves, where no refill will rescue it. */
const DEAD_BOARD_COST: real = 3;
const MAX_LUCKY_ROUND: int = 8;
const NO_LIMIT: int = 1000;
const WORST: real = -1e30;

/** What is noted of a child that is kept to be searched further. */
const enum Kept {
  /** Its worth at a glance, by which it holds its place. */
  Outlook = 0,
  /** What of that still counts once its own moves have been searched. */
  Lasting = 2,
  Move = 4,
  Size = 6,
}

function noteOf(slot: int): int {
  return Work.Outlooks + Kept.Size * slot;
}

function outlookOf(slot: int): real {
  return realAt(noteOf(slot) + Kept.Outlook);
}

function worstSlot(first: int, end: int): int {
  let worst = first;
  for (let slot = first + 1; slot < end; slot++) if (outlookOf(slot) < outlookOf(worst)) worst = slot;
  return worst;
}

function stuckWorth(isHidden: boolean): real {
  // A learned promise is measured from the first position's, so 0 would flatter a poorer one.
  const rest: real = isLearned() ? promise(word(Head.MovesLeft) < 0 ? NO_LIMIT : word(Head.MovesLeft)) : 0;
  return isHidden ? rest : rest - DEAD_BOARD_COST;
}

/** The position is on the board and saved in `slot`. Its best children are kept in the slots from `free` on. */
function search(slot: int, free: int, list: int, depth: int): real {
  const isHidden = word(Lookahead.IsHidden) !== 0;
  const count = listMoves(list);
  if (count === 0) return stuckWorth(isHidden);
  if (count > word(Lookahead.Allowance)) {
    setWord(Lookahead.Allowance, -1);
    return 0;
  }
  addTo(Lookahead.Allowance, 0 - count);
  const movesLeft = word(Head.MovesLeft) < 0 ? NO_LIMIT : word(Head.MovesLeft) - 1;
  const end = free + (movesLeft > 0 ? word(Lookahead.Widths + depth) : 0);
  const before = progress();
  const fullLuck: real = isHidden ? realAt(Worth.FullLuck) : 0;
  const luck: real = isHidden && movesLeft > 0 ? realAt(Worth.Luck) : fullLuck;
  let best = WORST;
  let choice: int = -1;
  let kept = free;
  for (let index: int = 0; index < count; index++) {
    if (index > 0) restoreState(slot);
    resolveMove(word(list + index));
    const nextRound = min(word(Turn.Rounds) + 1, MAX_LUCKY_ROUND);
    const gain = progress() - before + (realAt(Worth.Cleared) + luck * nextRound) * word(Turn.Cleared);
    const isWon = hasFlag(Flag.Won);
    const later = isWon ? winWorth(movesLeft) : promise(movesLeft);
    if (depth === 0) setReal(Work.Values + 2 * index, gain + later);
    if (isWon || end === free) {
      if (gain + later <= best) continue;
      best = gain + later;
      choice = word(list + index);
      continue;
    }
    const place = kept < end ? kept : worstSlot(free, end);
    if (kept === end && gain + later <= outlookOf(place)) continue;
    kept = min(kept + 1, end);
    saveState(place);
    const moreLuck = (fullLuck - luck) * nextRound * word(Turn.Cleared);
    setReal(noteOf(place) + Kept.Outlook, gain + later);
    setReal(noteOf(place) + Kept.Lasting, gain + moreLuck + realAt(Worth.Breadth) * later);
    setWord(noteOf(place) + Kept.Move, word(list + index));
  }
  for (let child = free; child < kept && word(Lookahead.Allowance) >= 0; child++) {
    restoreState(child);
    const later = realAt(Worth.Discount) * search(child, end, list + count, depth + 1);
    const value = realAt(noteOf(child) + Kept.Lasting) + later;
    if (value <= best) continue;
    best = value;
    choice = word(noteOf(child) + Kept.Move);
  }
  setWord(Lookahead.Choice, choice);
  return best;
}

/** The gain to expect from the moves to come. It leaves in Work.Values what each first move is worth at a glance. */
export function lookAhead(): real {
  setFlag(Flag.NoChance, true);
  setWord(Lookahead.Choice, -1);
  saveState(0);
  return search(0, 1, Work.MoveLists, 0);
}
