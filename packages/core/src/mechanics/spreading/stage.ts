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
  word,
  write,
} from '../../engine/lanes.js';
import { clearPlane, include, plainGems } from '../../engine/planes.js';
import { Turn } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';
import { Row } from '../blockers/record.js';
import { exposed } from '../blockers/stage.js';

/** The cells next to a plane's cells with no wall between. */
function openNeighbours(plane: int, x: int): Lanes {
  const here = read(plane, x);
  const openBelow = read(Plane.OpenBelow, x);
  const upright = or(fromAbove(and(here, openBelow), 1), and(fromBelow(here, 1), openBelow));
  const fromLeft = and(readLeft(plane, x), readLeft(Plane.OpenRight, x));
  return or(upright, or(fromLeft, and(readRight(plane, x), read(Plane.OpenRight, x))));
}

function grow(grown: int): boolean {
  clearPlane(Plane.Spare);
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.Spreads) !== word(grown + Row.Number)) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Spare, x, exposed(row, x));
  }
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, and(openNeighbours(Plane.Spare, x), plainGems(x)));
  const cell = chooseCell(Plane.Candidates);
  if (cell < 0) return false;
  replaceGem(cell, word(grown + Row.Code), false);
  report(Event.Spread, cell, Plane.Spare);
  return true;
}

/** Lets each blocker that has lost no layer in this move take one gem. Returns true at once if that meets the goals. */
export function spreadBlockers(): boolean {
  addToFootprint(allColumns());
  for (let at = word(Setting.Growths); at < word(Setting.GrowthsEnd); at++) {
    const isDamaged = ((word(Turn.DamagedRows) >> word(word(at) + Row.Number)) & 1) !== 0;
    if (!isDamaged && grow(word(at)) && checkWin()) return true;
  }
  return false;
}
