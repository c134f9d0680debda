import { replaceGem } from '../../engine/cells.js';
import { chooseCell } from '../../engine/chance.js';
import { Event } from '../../engine/events.js';
import { checkWin } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import {
  and,
  COLUMNS,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  readLeft,
  readRight,
  span,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { clearPlane, include, openBelow, openRight, plainGems } from '../../engine/planes.js';
import { Question } from '../../engine/questions.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';
import { exposed } from '../blockers/reach.js';
import { Row } from '../blockers/record.js';
import { isDue } from '../patience/stage.js';

/** The cells next to a plane's cells with no wall or edge between. */
function openNeighbours(plane: int, x: int): Lanes {
  const here = read(plane, x);
  const upright = or(fromAbove(and(here, openBelow(x)), 1), and(fromBelow(here, 1), openBelow(x)));
  const openLeft = without(readLeft(Plane.OpenRight, x), readLeft(word(Setting.EdgesRight), x));
  return or(upright, or(and(readLeft(plane, x), openLeft), and(readRight(plane, x), openRight(x))));
}

function grow(grown: int): boolean {
  clearPlane(Plane.Spare);
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.Spreads) !== word(grown + Row.Number)) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Spare, x, exposed(row, x));
  }
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, and(openNeighbours(Plane.Spare, x), plainGems(x)));
  const cell = chooseCell(Plane.Candidates, Question.Growth);
  if (cell < 0) return false;
  replaceGem(cell, word(grown + Row.Code), false);
  report(Event.Spread, cell, Plane.Spare);
  return true;
}

/** Lets each blocker that is due take one gem. Returns true at once if that meets the goals. */
export function spreadBlockers(): boolean {
  addToFootprint(allColumns());
  for (let at = word(Setting.Growths); at < word(Setting.GrowthsEnd); at++) {
    if (isDue(word(at)) && grow(word(at)) && checkWin()) return true;
  }
  return false;
}
