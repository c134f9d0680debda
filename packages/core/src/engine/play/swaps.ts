// The swaps that make a run of three or a square, found from equalities between nearby cells.
import {
  and,
  any,
  COLUMNS,
  count,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  readFarLeft,
  readFarRight,
  readLeft,
  readRight,
  span,
  without,
  write,
} from '../lanes.js';
import { include } from '../planes.js';
import { Tally } from '../scratch.js';
import { Plane } from '../state.js';
import { addTo } from '../words.js';
import { matching, sameBelow } from './matches.js';

export function compareNeighbours(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const color0 = readRight(Plane.Color0, x);
    const color1 = readRight(Plane.Color1, x);
    const color2 = readRight(Plane.Color2, x);
    const colored = readRight(Plane.Colored, x);
    write(Plane.SameBelow, x, sameBelow(x, 1));
    write(Plane.SameTwoBelow, x, sameBelow(x, 2));
    write(Plane.SameRight, x, matching(x, color0, color1, color2, colored));
    write(
      Plane.SameBelowRight,
      x,
      matching(x, fromBelow(color0, 1), fromBelow(color1, 1), fromBelow(color2, 1), fromBelow(colored, 1)),
    );
    write(
      Plane.SameAboveRight,
      x,
      matching(x, fromAbove(color0, 1), fromAbove(color1, 1), fromAbove(color2, 1), fromAbove(colored, 1)),
    );
    write(
      Plane.SameTwoRight,
      x,
      matching(
        x,
        readFarRight(Plane.Color0, x),
        readFarRight(Plane.Color1, x),
        readFarRight(Plane.Color2, x),
        readFarRight(Plane.Colored, x),
      ),
    );
  }
}

function tallyShapes(legal: Lanes, ahead: Lanes, oneSide: Lanes, otherSide: Lanes, between: Lanes): void {
  const flank = and(legal, or(oneSide, otherSide));
  const crossing = and(ahead, or(flank, and(legal, between)));
  const long = and(flank, between);
  if (!any(or(crossing, long))) return;
  const five = and(long, and(oneSide, otherSide));
  addTo(Tally.Fives, count(five));
  addTo(Tally.Fours, count(without(long, or(five, ahead))));
  addTo(Tally.Tees, count(without(and(crossing, between), five)));
  addTo(Tally.Ells, count(without(crossing, between)));
}

/**
 * A gem that moves one cell makes a run with the two cells ahead of it, or with those on its new flanks:
 *
 *           a          ahead        c and d have its colour
 *           b          one side     b has, and a is like b
 *        >  .  c  d    other side   e has, and f is like e
 *           e          between      b and e have
 *           f
 */
function landing(
  tallies: boolean,
  legal: Lanes,
  ahead: Lanes,
  side: Lanes,
  sidePair: Lanes,
  other: Lanes,
  otherPair: Lanes,
): Lanes {
  const oneSide = and(side, sidePair);
  const otherSide = and(other, otherPair);
  const between = and(side, other);
  if (tallies) tallyShapes(legal, ahead, oneSide, otherSide, between);
  return or(or(ahead, between), or(oneSide, otherSide));
}

/** Fills SwapsAcross and SwapsDown with the swaps that make a run; or else tallies the shapes that those make. */
export function markRunSwaps(tallies: boolean): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const below = read(Plane.SameBelow, x);
    const twoBelow = read(Plane.SameTwoBelow, x);
    const belowRight = read(Plane.SameBelowRight, x);
    const aboveRight = read(Plane.SameAboveRight, x);
    const nextBelow = readRight(Plane.SameBelow, x);
    const rightPair = readRight(Plane.SameRight, x);
    const leftPair = readFarLeft(Plane.SameRight, x);
    const across = read(Plane.SwapsAcross, x);
    const down = read(Plane.SwapsDown, x);
    const rightwards = landing(
      tallies,
      across,
      and(read(Plane.SameTwoRight, x), readFarRight(Plane.SameRight, x)),
      belowRight,
      fromBelow(nextBelow, 1),
      aboveRight,
      fromAbove(nextBelow, 2),
    );
    const leftwards = landing(
      tallies,
      across,
      and(readLeft(Plane.SameTwoRight, x), leftPair),
      fromBelow(aboveRight, 1),
      fromBelow(below, 1),
      fromAbove(belowRight, 1),
      fromAbove(below, 2),
    );
    const downwards = landing(
      tallies,
      down,
      and(twoBelow, fromBelow(below, 2)),
      belowRight,
      fromBelow(rightPair, 1),
      fromBelow(readLeft(Plane.SameAboveRight, x), 1),
      fromBelow(leftPair, 1),
    );
    const upwards = landing(
      tallies,
      down,
      and(fromAbove(twoBelow, 1), fromAbove(below, 2)),
      fromBelow(aboveRight, 1),
      rightPair,
      readLeft(Plane.SameBelowRight, x),
      leftPair,
    );
    if (!tallies) {
      write(Plane.SwapsAcross, x, or(rightwards, leftwards));
      write(Plane.SwapsDown, x, or(downwards, upwards));
    }
  }
}

/** A square takes the cell ahead, and on one side a cell that is like the next one on. */
function squaring(ahead: Lanes, side: Lanes, sidePair: Lanes, other: Lanes, otherPair: Lanes): Lanes {
  return and(ahead, or(and(side, sidePair), and(other, otherPair)));
}

export function addSquareSwaps(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const twoBelow = read(Plane.SameTwoBelow, x);
    const belowRight = read(Plane.SameBelowRight, x);
    const aboveRight = read(Plane.SameAboveRight, x);
    const rightRow = readRight(Plane.SameRight, x);
    const leftRow = readLeft(Plane.SameRight, x);
    const rightColumn = readRight(Plane.SameBelow, x);
    const leftColumn = readLeft(Plane.SameBelow, x);
    const rightwards = squaring(
      read(Plane.SameTwoRight, x),
      belowRight,
      fromBelow(rightRow, 1),
      aboveRight,
      fromAbove(rightRow, 1),
    );
    const leftwards = squaring(
      readLeft(Plane.SameTwoRight, x),
      fromBelow(aboveRight, 1),
      fromBelow(leftRow, 1),
      fromAbove(belowRight, 1),
      fromAbove(leftRow, 1),
    );
    const downwards = squaring(
      twoBelow,
      belowRight,
      fromBelow(rightColumn, 1),
      fromBelow(readLeft(Plane.SameAboveRight, x), 1),
      fromBelow(leftColumn, 1),
    );
    const upwards = squaring(
      fromAbove(twoBelow, 1),
      fromBelow(aboveRight, 1),
      fromAbove(rightColumn, 1),
      readLeft(Plane.SameBelowRight, x),
      fromAbove(leftColumn, 1),
    );
    include(Plane.SwapsAcross, x, or(rightwards, leftwards));
    include(Plane.SwapsDown, x, or(downwards, upwards));
  }
}
