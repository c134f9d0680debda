import { bitAt, cellAt, columnOf } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { isRecording, report } from '../../engine/host.js';
import {
  and,
  any,
  COLUMNS,
  column,
  fromAbove,
  highestBit,
  type int,
  lowestBit,
  max,
  or,
  read,
  readLeft,
  readRight,
  rowsOf,
  span,
  splat,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { columnsWith, loose } from '../../engine/planes.js';
import { carryPieces, closeGap } from '../../engine/play/carry.js';
import { fall } from '../../engine/play/fall.js';
import { downstream, rowsFrom } from '../../engine/play/links.js';
import { Turn } from '../../engine/scratch.js';
import { Cell, Plane } from '../../engine/state.js';
import { Feature, Feed, Obstacle, Setting } from '../../engine/tables.js';
import { addTo, hasObstacle, uses } from '../../engine/words.js';
import { excludeFedByPortals } from '../portals/stage.js';

/**
 * Leaves in two planes the slides that edges still allow. Each needs one way round its corner with no wall or edge:
 *
 *     from  |  .       across and then down,
 *      --      --
 *      .    |  to      or down and then across
 */
export function markOpenSlides(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(Plane.Spare, x, or(read(Plane.WallsRight, x), read(word(Setting.EdgesRight), x)));
    write(Plane.Candidates, x, fromAbove(or(read(Plane.WallsBelow, x), read(word(Setting.EdgesBelow), x)), 1));
  }
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const above = read(Plane.Candidates, x);
    const left = readLeft(Plane.Spare, x);
    const right = read(Plane.Spare, x);
    const leftBarred = and(or(fromAbove(left, 1), above), or(readLeft(Plane.Candidates, x), left));
    const rightBarred = and(or(fromAbove(right, 1), above), or(readRight(Plane.Candidates, x), right));
    write(Plane.OpenFromLeft, x, without(read(Plane.SlidesFromLeft, x), leftBarred));
    write(Plane.OpenFromRight, x, without(read(Plane.SlidesFromRight, x), rightBarred));
  }
}

/**
 * Leaves in the Candidates plane the gaps that a piece could slide into and no source fills straight down, and returns
 * their rows. `fromLeft` is the plane of the slides from that side, and the next has those from the right.
 *
 * @inline
 */
function markSlideTargets(fromLeft: int): int {
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Movable, x, loose(x));
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const byLeft = and(fromAbove(readLeft(Plane.Movable, x), 1), read(fromLeft, x));
    const byRight = and(fromAbove(readRight(Plane.Movable, x), 1), read(fromLeft + 1, x));
    const taken = or(
      or(read(Plane.Movable, x), read(Plane.Fixed, x)),
      downstream(read(Plane.AllSources, x), read(Plane.OpenLinks, x)),
    );
    const gaps = without(or(byLeft, byRight), taken);
    write(Plane.Candidates, x, gaps);
    found = or(found, gaps);
  }
  return any(found) ? rowsOf(found) : 0;
}

/** The lowest empty cell that a piece falls to from an empty one. @inline */
function landingOf(cell: int): int {
  const x = columnOf(cell);
  return cellAt(x, highestBit(rowsFrom(cell) & column(Plane.Cells, x) & ~column(Plane.Movable, x)));
}

/** Slides one piece into a gap that no source can fill, and lets both columns fall. Returns those, or 0. @inline */
export function slideOne(feeds: int): int {
  const fromLeft: int = hasObstacle(Obstacle.Edges) ? Plane.OpenFromLeft : Plane.SlidesFromLeft;
  let rows = markSlideTargets(fromLeft);
  if (rows !== 0 && uses(Feature.Portals)) rows = excludeFedByPortals(Plane.Candidates);
  if (rows === 0) return 0;
  const to = cellAt(lowestBit(columnsWith(Plane.Candidates, 1 << highestBit(rows))), highestBit(rows));
  const isFromLeft = bitAt(fromLeft, to) & bitAt(Plane.Movable, max(0, to - Cell.Right - 1));
  const from = to - 1 + Cell.Right - 2 * Cell.Right * isFromLeft;
  addTo(Turn.Effort, word(Setting.Width));
  // A recorded game sees the slide before the fall, so the tests that compare it with a kernel check the shortcut too.
  if (isRecording() || (feeds & Feed.Queued) !== 0) {
    carryPieces(from, to, 1);
    report(Event.Slid, from, to);
    fall(feeds);
  } else {
    carryPieces(from, landingOf(to), 1);
    closeGap(from, feeds === Feed.Random);
  }
  return (1 << columnOf(from)) | (1 << columnOf(to));
}
