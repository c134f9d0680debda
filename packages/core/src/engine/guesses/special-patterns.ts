// The specials by kind, how near they are to firing or combining, and what they would hit.
import {
  and,
  COLUMNS,
  fromAbove,
  fromBelow,
  type int,
  type Lanes,
  or,
  read,
  readFarRight,
  readLeft,
  readRight,
  span,
  splat,
  whereAny,
  without,
  word,
  write,
} from '../lanes.js';
import { activeSpecials, around, ofKind, ofKinds, rowsWith, under } from '../planes.js';
import { Kind, Plane } from '../state.js';
import { Setting } from '../tables.js';
import { paired } from './goal-patterns.js';
import { PatternPlane } from './pattern-planes.js';

function aboveOrBelow(cells: Lanes): Lanes {
  return or(fromAbove(cells, 1), fromBelow(cells, 1));
}

/** Cells with one of their own colour diagonally beside them, or two cells away. */
function nearlyPaired(x: int): Lanes {
  const twoBelow = read(Plane.SameTwoBelow, x);
  const onRight = or(or(read(Plane.SameBelowRight, x), read(Plane.SameAboveRight, x)), read(Plane.SameTwoRight, x));
  const onLeft = or(fromAbove(readLeft(Plane.SameBelowRight, x), 1), fromBelow(readLeft(Plane.SameAboveRight, x), 1));
  return or(or(onRight, onLeft), or(twoBelow, fromAbove(twoBelow, 2)));
}

function markKinds(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const loose = activeSpecials(x);
    const rainbows = and(loose, ofKind(x, Kind.Rainbow));
    const shown = without(and(read(Plane.Special, x), read(Plane.Colored, x)), ofKinds(x, word(Setting.PassiveKinds)));
    const others = or(shown, without(loose, rainbows));
    const rowLasers = and(others, ofKind(x, Kind.RowLaser));
    const columnLasers = and(others, ofKind(x, Kind.ColumnLaser));
    const bombs = and(others, ofKind(x, Kind.Bomb));
    write(PatternPlane.RowLasers, x, rowLasers);
    write(PatternPlane.ColumnLasers, x, columnLasers);
    write(PatternPlane.Bombs, x, bombs);
    write(PatternPlane.Rainbows, x, rainbows);
    write(PatternPlane.OtherSpecials, x, without(others, or(bombs, or(rowLasers, columnLasers))));
    write(Plane.Spare, x, loose);
  }
}

export function markSpecialPatterns(): void {
  markKinds();
  const laserRows = splat(rowsWith(PatternPlane.RowLasers));
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const special = read(Plane.Spare, x);
    const combos = and(special, around(Plane.Spare, x));
    const apart = or(readFarRight(Plane.Spare, x), fromBelow(special, 2));
    const columnLasers = read(PatternPlane.ColumnLasers, x);
    const bombs = or(
      read(PatternPlane.Bombs, x),
      or(readLeft(PatternPlane.Bombs, x), readRight(PatternPlane.Bombs, x)),
    );
    write(PatternPlane.PairedSpecials, x, and(special, paired(x)));
    write(PatternPlane.NearSpecials, x, and(special, nearlyPaired(x)));
    write(PatternPlane.Combos, x, combos);
    write(PatternPlane.RainbowCombos, x, and(combos, read(PatternPlane.Rainbows, x)));
    write(PatternPlane.BombCombos, x, and(combos, read(PatternPlane.Bombs, x)));
    write(PatternPlane.NearCombos, x, and(special, or(apart, aboveOrBelow(readRight(Plane.Spare, x)))));
    write(PatternPlane.StackedSpecials, x, and(special, under(special)));
    write(PatternPlane.LaserRows, x, laserRows);
    write(PatternPlane.LaserColumns, x, whereAny(columnLasers));
    write(PatternPlane.BombReach, x, or(bombs, aboveOrBelow(bombs)));
  }
}
