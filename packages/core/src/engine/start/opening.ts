import { reportCleared } from '../../mechanics/plugins/stage.js';
import { shuffleIfDead } from '../../mechanics/shuffle/stage.js';
import { scramble } from '../chance.js';
import { effortOfTrying, loadColorGrid } from '../color-grid.js';
import { checkWin } from '../goals.js';
import { and, COLUMNS, type int, read, setWord, span, word, write } from '../lanes.js';
import { countCells, plainGems } from '../planes.js';
import { beginTurn } from '../play/cascade.js';
import { findMatches } from '../play/matches.js';
import { hasMove } from '../play/moves.js';
import { removeGems } from '../play/round.js';
import { settle } from '../play/settle.js';
import { Turn } from '../scratch.js';
import { Flag, Head, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addTo, hasFlag, restoreState, saveState, setFlag, uses } from '../words.js';
import { arrange, attemptsAllowed, beginArranging, writeArrangement } from './arrange.js';
import { beginColors } from './colors.js';

const enum Saved {
  Drawn,
  Best,
}

/** Matches that the drawing or the refill brings come with every deal, so after this many they are accepted. */
const PICKY_ATTEMPTS: int = 8;

/** A few seconds in JavaScript. An ordinary level takes a few hundred. */
const MOST_EFFORT: int = 200000000;

function mayGoOn(): boolean {
  return word(Turn.Effort) <= MOST_EFFORT;
}

/** Removes the matches a level starts with, and returns whether it had any. Only plain gems go, and nothing is earned. */
function resolveQuietly(): boolean {
  let hasMatch = findMatches();
  const hadMatch = hasMatch;
  for (let round: int = 0; hasMatch && round < word(Setting.MaxCascades) && mayGoOn(); round++) {
    for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Cleared, x, and(read(Plane.Matched, x), plainGems(x)));
    if (uses(Feature.Plugins)) reportCleared(0);
    const looking = uses(Feature.OddMatches) ? effortOfTrying(countCells(Plane.Cells)) : word(Setting.Width);
    addTo(Turn.Effort, looking + countCells(Plane.Cleared));
    removeGems(Plane.Cleared);
    settle();
    hasMatch = findMatches();
  }
  setFlag(Flag.Unstable, hasMatch);
  return hadMatch;
}

/** Best is a board with a move that needed no resolving; next, one with a move; a shuffle may yet save the rest. */
function meritOfDeal(attempt: int): int {
  restoreState(Saved.Drawn);
  loadColorGrid();
  const isClean = arrange(attempt);
  writeArrangement(Plane.Dealt);
  settle();
  const isBlameless = !resolveQuietly() || (isClean && attempt >= PICKY_ATTEMPTS);
  return (!hasFlag(Flag.Unstable) && hasMove() ? 2 : 0) + (isBlameless ? 1 : 0);
}

/** Turns the level as drawn, with its `?` cells blank, into the opening position. Returns false if that is too much work. */
export function deal(openingKey: int, refillKey: int): boolean {
  beginTurn();
  setWord(Turn.Effort, 0);
  setWord(Turn.IsOpening, 1);
  setWord(Head.Seed, openingKey);
  saveState(Saved.Drawn);
  beginColors(scramble(~openingKey), false);
  const attempts = beginArranging(Plane.Dealt) > 0 ? attemptsAllowed() : 1;
  let bestMerit: int = -1;
  for (let attempt: int = 0; attempt < attempts && bestMerit < 3; attempt++) {
    const merit = meritOfDeal(attempt);
    if (!mayGoOn()) return false;
    if (merit <= bestMerit) continue;
    bestMerit = merit;
    saveState(Saved.Best);
  }
  restoreState(Saved.Best);
  if (!checkWin() && bestMerit < 2) shuffleIfDead();
  setWord(Head.Seed, refillKey);
  return true;
}
