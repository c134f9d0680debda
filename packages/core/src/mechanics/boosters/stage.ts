// Actions that cost no move and skip the end of the move. Each returns false, with nothing changed, if it is refused.

import { has, hasColor, isLoose, mark, replaceGem, specialCode } from '../../engine/cells.js';
import { chooseCell } from '../../engine/chance.js';
import { Event } from '../../engine/events.js';
import { checkWin } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { COLUMNS, type int, min, or, span, word, write } from '../../engine/lanes.js';
import { clearable, clearPlane, include, openBelow, openRight, plainGems } from '../../engine/planes.js';
import { beginTurn, cascade, swap } from '../../engine/play/cascade.js';
import { strike } from '../../engine/play/strike.js';
import { conclude } from '../../engine/play/turn.js';
import { Question } from '../../engine/questions.js';
import { Head, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo, addToFootprint, allColumns } from '../../engine/words.js';
import { blastable } from '../blockers/reach.js';
import { Row, Way } from '../blockers/record.js';
import { sidesOfEdges } from '../edges/stage.js';
import { bareJelly } from '../jelly/stage.js';
import { shuffle } from '../shuffle/stage.js';

function begin(): void {
  beginTurn();
  // Growth may have left a slide waiting anywhere.
  addToFootprint(allColumns());
}

function finish(): boolean {
  checkWin();
  conclude();
  return true;
}

export function hitCell(cell: int): boolean {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(Plane.Candidates, x, or(clearable(x), bareJelly(x)));
    for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size)
      include(Plane.Candidates, x, blastable(row, x));
    for (let row = word(Setting.RowsEnd); row < word(Setting.EdgesEnd); row += Row.Size) {
      if ((word(row + Row.HitBy) & Way.Blast) !== 0) include(Plane.Candidates, x, sidesOfEdges(row, x));
    }
  }
  if (!has(Plane.Candidates, cell)) return false;
  begin();
  strike(cell);
  cascade();
  return finish();
}

/** The cells must be neighbours. */
export function swapFreely(first: int, second: int): boolean {
  const isDown = ((first - second) & 1) !== 0;
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Candidates, x, isDown ? openBelow(x) : openRight(x));
  if (!isLoose(first) || !isLoose(second) || !has(Plane.Candidates, min(first, second))) return false;
  begin();
  swap(first, second, true);
  cascade();
  return finish();
}

/** Chance picks the gem if `wanted` is -1. */
export function makeSpecial(kind: int, wanted: int): boolean {
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Candidates, x, plainGems(x));
  const cell = wanted < 0 ? chooseCell(Plane.Candidates, Question.Special) : wanted;
  if (cell < 0 || !has(Plane.Candidates, cell)) return false;
  begin();
  replaceGem(cell, specialCode(kind), hasColor(kind));
  clearPlane(Plane.Spare);
  mark(Plane.Spare, cell);
  report(Event.Transformed, Plane.Spare);
  return finish();
}

export function shuffleBoard(): boolean {
  begin();
  return shuffle() && finish();
}

export function addMoves(moves: int): boolean {
  begin();
  addTo(Head.MovesLeft, moves);
  return finish();
}
