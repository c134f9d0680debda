// An edge is marked at the place to its left or above it, which may be a hole.
import {
  and,
  any,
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
  splat,
  word,
  write,
} from '../../engine/lanes.js';
import { Plane } from '../../engine/state.js';
import { touchingIn } from '../blockers/reach.js';
import { Place, Row, Way } from '../blockers/record.js';

/** The places on both sides of one record's edges. */
export function sidesOfEdges(row: int, x: int): Lanes {
  const plane = word(row + Row.Plane);
  const isRight = word(row + Row.Place) === Place.EdgeRight;
  return or(read(plane, x), isRight ? readLeft(plane, x) : fromAbove(read(plane, x), 1));
}

/** The edges of a record that have one of a plane's cells on either side. */
function edgesAt(row: int, plane: int, x: int): Lanes {
  const isRight = word(row + Row.Place) === Place.EdgeRight;
  const sides = or(read(plane, x), isRight ? readRight(plane, x) : fromBelow(read(plane, x), 1));
  return and(read(word(row + Row.Plane), x), sides);
}

export function markLosingEdges(row: int, touchingPlane: int, blastPlane: int): boolean {
  const hitBy = word(row + Row.HitBy);
  const touching: int = (hitBy & Way.Beside) === 0 ? Plane.Blank : touchingIn(word(row + Row.Color), touchingPlane);
  const blast: int = (hitBy & Way.Blast) === 0 ? Plane.Blank : blastPlane;
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const losing = or(edgesAt(row, touching, x), edgesAt(row, blast, x));
    write(Plane.Losing, x, losing);
    found = or(found, losing);
  }
  return any(found);
}
