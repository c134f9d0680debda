import { columnOf, exchangePieces, has } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import {
  and,
  any,
  COLUMNS,
  fromAbove,
  type int,
  or,
  read,
  readLeft,
  readRight,
  span,
  splat,
  write,
} from '../../engine/lanes.js';
import { copyPlane, empty, exclude, leftmostCell, loose } from '../../engine/planes.js';
import { downstreamOf } from '../../engine/play/fall.js';
import { Cell, Plane } from '../../engine/state.js';
import { Feature } from '../../engine/tables.js';
import { uses } from '../../engine/words.js';
import { addFedEnds } from '../portals/stage.js';

/** Slides one piece into a gap that no source can fill, and returns the two columns changed, or 0. */
export function slideOne(): int {
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Movable, x, loose(x));
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const fromLeft = and(fromAbove(readLeft(Plane.Movable, x), 1), read(Plane.SlidesFromLeft, x));
    const fromRight = and(fromAbove(readRight(Plane.Movable, x), 1), read(Plane.SlidesFromRight, x));
    const gaps = and(empty(x), or(fromLeft, fromRight));
    write(Plane.Candidates, x, gaps);
    found = or(found, gaps);
  }
  if (!any(found)) return 0;
  copyPlane(Plane.Spare, Plane.AllSources);
  if (uses(Feature.Portals)) addFedEnds(Plane.Spare);
  for (let x: int = 0; x < span(); x += COLUMNS) exclude(Plane.Candidates, x, downstreamOf(Plane.Spare, x));
  const to = leftmostCell(Plane.Candidates, true);
  if (to < 0) return 0;
  const upperLeft = to - Cell.Right - 1;
  const from = has(Plane.SlidesFromLeft, to) && has(Plane.Movable, upperLeft) ? upperLeft : to + Cell.Right - 1;
  exchangePieces(from, to);
  report(Event.Slid, from, to);
  return (1 << columnOf(from)) | (1 << columnOf(to));
}
