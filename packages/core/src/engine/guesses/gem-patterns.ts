// Patterns of like gems. Each is marked at its slot, and read off the equalities among the cells around that:
//
//                 .
//                 a             leftPair    l is like the cell before it
//           .  l  s  r  .       leftRight   l is like r
//                 b             leftAbove   l is like a, and so on
//                 .
import {
  and,
  COLUMNS,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  readFarLeft,
  readLeft,
  readRight,
  span,
  splat,
  write,
} from '../lanes.js';
import { empty, loose } from '../planes.js';
import { matching } from '../play/matches.js';
import { compareNeighbours } from '../play/swaps.js';
import { Plane } from '../state.js';
import { Feature } from '../tables.js';
import { uses } from '../words.js';
import { PatternPlane } from './pattern-planes.js';

function either(a: Lanes, b: Lanes, c: Lanes, d: Lanes): Lanes {
  return or(and(a, b), and(c, d));
}

/** A plane's bits in the next column, seen from `down` rows higher and `up` rows lower. */
function shiftedRight(plane: int, x: int, down: int, up: int): Lanes {
  return fromAbove(fromBelow(readRight(plane, x), down), up);
}

function sameAsRight(x: int, down: int, up: int): Lanes {
  return matching(
    x,
    shiftedRight(Plane.Color0, x, down, up),
    shiftedRight(Plane.Color1, x, down, up),
    shiftedRight(Plane.Color2, x, down, up),
    shiftedRight(Plane.Colored, x, down, up),
  );
}

function compareFarNeighbours(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(PatternPlane.TwoDownRight, x, sameAsRight(x, 2, 0));
    write(PatternPlane.TwoUpRight, x, sameAsRight(x, 0, 2));
    write(PatternPlane.ThreeDownRight, x, sameAsRight(x, 3, 0));
    write(PatternPlane.ThreeUpRight, x, sameAsRight(x, 0, 3));
    write(Plane.Movable, x, loose(x));
    write(PatternPlane.Gaps, x, empty(x));
    write(PatternPlane.Blocked, x, read(Plane.Fixed, x));
  }
}

/** Slots of a row whose colour is `rows` above or below them. */
function rowAway(x: int, down: int, up: int, rows: int, byLeft: Lanes, byRight: Lanes): Lanes {
  const likeRight = or(fromAbove(read(down, x), rows), fromBelow(read(up, x), rows));
  return either(byLeft, or(readLeft(down, x), readLeft(up, x)), byRight, likeRight);
}

/** Walls are left out, which only makes the guess a little worse. */
export function markGemPatterns(): void {
  compareNeighbours();
  compareFarNeighbours();
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const leftPair = readFarLeft(Plane.SameRight, x);
    const rightPair = readRight(Plane.SameRight, x);
    const abovePair = fromAbove(read(Plane.SameBelow, x), 2);
    const belowPair = fromBelow(read(Plane.SameBelow, x), 1);
    const leftRight = readLeft(Plane.SameTwoRight, x);
    const aboveBelow = fromAbove(read(Plane.SameTwoBelow, x), 1);
    const leftAbove = readLeft(Plane.SameAboveRight, x);
    const leftBelow = readLeft(Plane.SameBelowRight, x);
    const rightAbove = fromAbove(read(Plane.SameBelowRight, x), 1);
    const rightBelow = fromBelow(read(Plane.SameAboveRight, x), 1);
    const movable = read(Plane.Movable, x);
    const left = and(movable, readLeft(Plane.Movable, x));
    const right = and(movable, readRight(Plane.Movable, x));
    const above = and(movable, fromAbove(movable, 1));
    const below = and(movable, fromBelow(movable, 1));

    // Whether a gem like the one on that side can come in from across its line.
    const likeLeft = either(leftAbove, above, leftBelow, below);
    const likeAbove = either(leftAbove, left, rightAbove, right);
    const byLeft = or(leftPair, leftRight);
    const rowByLeft = and(byLeft, likeLeft);
    const rowByRight = and(rightPair, either(rightAbove, above, rightBelow, below));
    const rowAlong = and(leftRight, either(leftPair, right, rightPair, left));
    const columnByAbove = and(or(abovePair, aboveBelow), likeAbove);
    const columnByBelow = and(belowPair, either(leftBelow, left, rightBelow, right));
    const columnAlong = and(aboveBelow, either(abovePair, below, belowPair, above));
    write(PatternPlane.RowFromBeside, x, or(rowByLeft, rowByRight));
    write(PatternPlane.RowAlong, x, rowAlong);
    write(PatternPlane.ColumnFromBeside, x, or(columnByAbove, columnByBelow));
    write(PatternPlane.ColumnAlong, x, columnAlong);
    write(
      PatternPlane.RowTwoAway,
      x,
      rowAway(x, PatternPlane.TwoDownRight, PatternPlane.TwoUpRight, 2, byLeft, rightPair),
    );
    write(
      PatternPlane.RowThreeAway,
      x,
      rowAway(x, PatternPlane.ThreeDownRight, PatternPlane.ThreeUpRight, 3, byLeft, rightPair),
    );

    const rowFour = and(leftRight, or(leftPair, rightPair));
    const columnFour = and(aboveBelow, or(abovePair, belowPair));
    const rowFive = and(leftRight, and(leftPair, rightPair));
    const columnFive = and(aboveBelow, and(abovePair, belowPair));
    const byAbove = or(abovePair, aboveBelow);
    const leftCross = and(byLeft, either(byAbove, leftAbove, belowPair, leftBelow));
    const cross = or(leftCross, and(rightPair, either(byAbove, rightAbove, belowPair, rightBelow)));
    const rowReady = or(or(rowByLeft, rowByRight), rowAlong);
    const columnReady = or(or(columnByAbove, columnByBelow), columnAlong);
    write(PatternPlane.RowFourSlots, x, rowFour);
    write(PatternPlane.ColumnFourSlots, x, columnFour);
    write(PatternPlane.FiveSlots, x, or(rowFive, columnFive));
    write(PatternPlane.CrossSlots, x, cross);
    write(PatternPlane.RowFours, x, and(rowFour, likeLeft));
    write(PatternPlane.ColumnFours, x, and(columnFour, likeAbove));
    write(PatternPlane.Fives, x, either(rowFive, likeLeft, columnFive, likeAbove));
    write(PatternPlane.Crosses, x, and(cross, or(and(rowAlong, columnReady), and(columnAlong, rowReady))));

    let squares = splat(0);
    if (uses(Feature.Squares)) {
      const upperLeft = and(leftAbove, fromAbove(readLeft(Plane.SameBelow, x), 1));
      const lowerLeft = and(leftBelow, readLeft(Plane.SameBelow, x));
      const upperRight = and(rightAbove, fromAbove(readRight(Plane.SameBelow, x), 1));
      const lowerRight = and(rightBelow, readRight(Plane.SameBelow, x));
      const across = either(or(upperLeft, lowerLeft), right, or(upperRight, lowerRight), left);
      const upright = either(or(upperLeft, upperRight), below, or(lowerLeft, lowerRight), above);
      squares = either(across, leftRight, upright, aboveBelow);
    }
    write(PatternPlane.Squares, x, squares);

    const gaps = read(PatternPlane.Gaps, x);
    write(PatternPlane.GapsOnColumns, x, and(gaps, belowPair));
    write(PatternPlane.GapsInRows, x, and(gaps, or(byLeft, rightPair)));
    write(PatternPlane.GapPairs, x, and(gaps, readRight(PatternPlane.Gaps, x)));

    const wanted = read(PatternPlane.Wanted, x);
    const rows = either(
      or(rowByLeft, rowAlong),
      readLeft(PatternPlane.Wanted, x),
      rowByRight,
      readRight(PatternPlane.Wanted, x),
    );
    const columns = either(or(columnByAbove, columnAlong), fromAbove(wanted, 1), columnByBelow, fromBelow(wanted, 1));
    write(PatternPlane.RowsOfWanted, x, rows);
    write(PatternPlane.ColumnsOfWanted, x, columns);

    const special = read(Plane.Special, x);
    const inRows = either(
      or(rowByLeft, rowAlong),
      or(readLeft(Plane.Special, x), and(leftPair, readFarLeft(Plane.Special, x))),
      or(rowByRight, and(rowByLeft, leftRight)),
      readRight(Plane.Special, x),
    );
    const inColumns = either(
      or(columnByAbove, columnAlong),
      or(fromAbove(special, 1), and(abovePair, fromAbove(special, 2))),
      or(columnByBelow, and(columnByAbove, aboveBelow)),
      or(fromBelow(special, 1), and(belowPair, fromBelow(special, 2))),
    );
    write(PatternPlane.ReadySpecials, x, or(inRows, inColumns));
  }
}
