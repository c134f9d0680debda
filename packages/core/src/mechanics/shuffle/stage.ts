import { scramble } from '../../engine/chance.js';
import { loadColorGrid } from '../../engine/color-grid.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { COLUMNS, column, type int, setWord, span, word, write } from '../../engine/lanes.js';
import { plainGems } from '../../engine/planes.js';
import { findMatches } from '../../engine/play/matches.js';
import { hasMove } from '../../engine/play/moves.js';
import { Size, Turn, Work } from '../../engine/scratch.js';
import { arrange, attemptsAllowed, beginArranging, openPlace, writeArrangement } from '../../engine/start/arrange.js';
import { beginColors, refillBag } from '../../engine/start/colors.js';
import { Flag, Head, Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import {
  addTo,
  addToFootprint,
  allColumns,
  hasFlag,
  restoreState,
  saveState,
  setFlag,
  uses,
} from '../../engine/words.js';

/** The last slot, since a routine that plays moves may be using the others. */
const UNSHUFFLED: int = Size.SavedStates - 1;

function upsideDown(bits: int): int {
  let flipped: int = 0;
  for (let y: int = 0; y < word(Setting.Height); y++) flipped = (flipped << 1) | ((bits >> y) & 1);
  return flipped;
}

/** Mixes only the seed, the colours and the cursors, and nothing that depends on the layout. */
function shuffleKey(): int {
  let key = word(Head.Seed);
  for (let x: int = 0; x < word(Setting.Width); x++) {
    for (let plane: int = Plane.Color0; plane <= Plane.Colored; plane++)
      key = scramble((key + upsideDown(column(plane, x)) + 1) | 0);
    key = scramble((key + word(word(Setting.Cursors) + x) + 1) | 0);
  }
  return key;
}

/** Permutes the plain gems into another board, with a move and no match. If it finds none, nothing changes. */
export function shuffle(): boolean {
  const key = shuffleKey();
  saveState(UNSHUFFLED);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Cleared, x, plainGems(x));
  const gems = beginArranging(Plane.Cleared);
  beginColors(key, true);
  loadColorGrid();
  for (let color: int = 0; color < 8; color++) setWord(Work.FullBag + color, 0);
  for (let index: int = 0; index < gems; index++) addTo(Work.FullBag + word(openPlace(index)), 1);

  setFlag(Flag.Unstable, false);
  for (let attempt: int = 0; gems > 1 && attempt < attemptsAllowed(); attempt++) {
    refillBag();
    if (!arrange(attempt)) continue;
    writeArrangement(Plane.Cleared);
    if (findMatches() || !hasMove() || shuffleKey() === key) continue;
    // A lit bomb that the cascade cap left is still to go off, wherever the next move is made.
    for (let x: int = 0; x < word(Setting.Width); x++) {
      if (column(word(Setting.LitBombs), x) !== 0) setFlag(Flag.Unstable, true);
    }
    setWord(Turn.Shuffled, 1);
    report(Event.Shuffled);
    return true;
  }
  restoreState(UNSHUFFLED);
  return false;
}

/** Shuffles a board that has no move, if the rules allow it and the game goes on. Returns whether it did. */
export function shuffleIfDead(): boolean {
  if (!uses(Feature.Shuffles) || word(Head.MovesLeft) === 0) return false;
  if (hasFlag(Flag.NoChance | Flag.Won | Flag.Lost) || hasMove()) return false;
  // Whether a board is dead depends on all of it.
  addToFootprint(allColumns());
  return shuffle();
}
