// Which blockers a round reaches.

import {
  and,
  any,
  COLUMNS,
  type int,
  type Lanes,
  or,
  read,
  setWord,
  span,
  splat,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { around, include, ofColor } from '../../engine/planes.js';
import { Plane } from '../../engine/state.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { hasObstacle } from '../../engine/words.js';
import { cellsOfGroup, countInGroup, excludeGroup, isStanding } from '../groups/cells.js';
import { Group } from '../groups/record.js';
import { Row, Way } from './record.js';

/** @noinline */
function coversAfter(row: int, x: int): Lanes {
  let cells = splat(0);
  for (let upper = row + Row.Size; upper < word(Setting.RowsEnd); upper += Row.Size)
    cells = or(cells, read(word(upper + Row.Plane), x));
  return cells;
}

/** The cells of a row that nothing lies over. */
export function exposed(row: int, x: int): Lanes {
  let over = or(read(word(row + Row.CoversOver), x), read(word(row + Row.CoatsOver), x));
  if (word(row + Row.IsStacked) !== 0) over = coversAfter(row, x);
  return without(read(word(row + Row.Plane), x), over);
}

/** The cells of a row from which a blast would take a layer. */
export function blastable(row: int, x: int): Lanes {
  return (word(row + Row.HitBy) & Way.Blast) !== 0 ? exposed(row, x) : splat(0);
}

/** The plane of the touching cells that have a colour, or all of them for -1. */
export function touchingIn(color: int, touching: int): int {
  if (color < 0) return touching;
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, and(read(touching, x), ofColor(x, color)));
  return Plane.Spare;
}

/** The cells that these planes reach in some Ways. */
function reached(ways: int, touching: int, blast: int, x: int): Lanes {
  let cells = (ways & Way.Beside) !== 0 ? around(touching, x) : splat(0);
  if ((ways & Way.Blast) !== 0) cells = or(cells, read(blast, x));
  if ((ways & Way.Run) !== 0) cells = or(cells, and(read(Plane.Matched, x), read(touching, x)));
  return cells;
}

/** Adds to the Losing plane the cells of a group that these planes reach. Returns whether there are any. */
function reachGroup(row: int, group: int, touching: int, blast: int): boolean {
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = and(reached(word(row + Row.HitBy), touching, blast, x), and(exposed(row, x), cellsOfGroup(group, x)));
    include(Plane.Losing, x, cells);
    found = or(found, cells);
  }
  return any(found);
}

/** A match reaches a group with colours only in a colour that it has left. @noinline */
function reachByColors(row: int, touching: int, blast: int): void {
  const only = word(row + Row.Color);
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    const colorsAt = word(group + Group.ColorsAt);
    if (colorsAt === 0 || !isStanding(group) || countInGroup(group, Plane.Losing) === 0) continue;
    excludeGroup(Plane.Losing, group);
    reachGroup(row, group, Plane.Blank, blast);
    let colors: int = 0;
    for (let color: int = 0; color < 8; color++) {
      if (word(colorsAt + color) === 0 || (only >= 0 && only !== color)) continue;
      if (reachGroup(row, group, touchingIn(color, touching), Plane.Blank)) colors |= 1 << color;
    }
    setWord(group + Group.Reached, colors);
  }
}

/** Leaves in the Losing plane the cells of a row that these planes reach in its ways. Returns false if there are none. */
export function markLosing(row: int, touchingPlane: int, blast: int): boolean {
  const hitBy = word(row + Row.HitBy);
  const touching = touchingIn(word(row + Row.Color), touchingPlane);
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const losing = and(reached(hitBy, touching, blast, x), exposed(row, x));
    write(Plane.Losing, x, losing);
    found = or(found, losing);
  }
  if (!any(found)) return false;
  if (hasObstacle(Obstacle.GroupColors)) reachByColors(row, touchingPlane, blast);
  return true;
}
