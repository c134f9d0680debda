// The moves that need no match: combos, taps, and the swaps of specials that have no colour.

import { mark } from '../cells.js';
import {
  and,
  any,
  COLUMNS,
  fromBelow,
  type int,
  type Lanes,
  listCells,
  or,
  read,
  readRight,
  span,
  splat,
  without,
  word,
  write,
} from '../lanes.js';
import { activeSpecials, include, looseSpecials, ofKind, openBelow, openRight } from '../planes.js';
import { Area } from '../records/area.js';
import { Work } from '../scratch.js';
import { Cell, Kind, Plane } from '../state.js';
import { Feature, Obstacle } from '../tables.js';
import { hasObstacle, uses } from '../words.js';
import { comboArea, isCombo } from './combos.js';

/** Of the pairs of specials in a plane, adds the combos. One with a centre is another move when named backwards. */
function markPairCombos(pairs: int, step: int, swaps: int, backwards: int): void {
  const end = listCells(pairs, 0, Work.Cells);
  for (let at: int = Work.Cells; at < end; at++) {
    const cell = word(at);
    if (!isCombo(cell, cell + step)) continue;
    mark(swaps, cell);
    const area = comboArea(cell, cell + step);
    if (area !== 0 && word(area + Area.IsWholeBoard) === 0) mark(backwards, cell);
  }
}

function markSwappers(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const colorless = without(looseSpecials(x), read(Plane.Colored, x));
    const rainbows = hasObstacle(Obstacle.Colorless) ? and(colorless, ofKind(x, Kind.Rainbow)) : colorless;
    write(Plane.Rainbows, x, rainbows);
    write(Plane.Triggers, x, without(colorless, rainbows));
    write(Plane.Partners, x, without(read(Plane.Colored, x), read(Plane.Inert, x)));
  }
}

/** The pairs that may always be swapped: a rainbow and a colour, or a trigger and anything. `next` are the other cells'. */
function sureSwaps(x: int, nextRainbows: Lanes, nextPartners: Lanes, nextTriggers: Lanes): Lanes {
  const withRainbow = or(and(read(Plane.Rainbows, x), nextPartners), and(read(Plane.Partners, x), nextRainbows));
  return or(withRainbow, or(read(Plane.Triggers, x), nextTriggers));
}

/** Returns whether it has written the planes from SwapsBackAcross to Taps. */
export function markSpecialMoves(): boolean {
  markSwappers();
  let pairs = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const movable = read(Plane.Movable, x);
    const across = and(and(movable, readRight(Plane.Movable, x)), openRight(x));
    const down = and(and(movable, fromBelow(movable, 1)), openBelow(x));
    const special = read(Plane.Special, x);
    const sureAcross = sureSwaps(
      x,
      readRight(Plane.Rainbows, x),
      readRight(Plane.Partners, x),
      readRight(Plane.Triggers, x),
    );
    const sureDown = sureSwaps(
      x,
      fromBelow(read(Plane.Rainbows, x), 1),
      fromBelow(read(Plane.Partners, x), 1),
      fromBelow(read(Plane.Triggers, x), 1),
    );
    const pairsAcross = and(across, and(special, readRight(Plane.Special, x)));
    const pairsDown = and(down, and(special, fromBelow(special, 1)));
    include(Plane.SwapsAcross, x, and(across, sureAcross));
    include(Plane.SwapsDown, x, and(down, sureDown));
    write(Plane.Spare, x, pairsAcross);
    write(Plane.Candidates, x, pairsDown);
    pairs = or(pairs, or(pairsAcross, pairsDown));
  }
  if (!any(pairs) && !uses(Feature.Taps)) return false;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(Plane.SwapsBackAcross, x, splat(0));
    write(Plane.SwapsBackDown, x, splat(0));
    write(Plane.Taps, x, uses(Feature.Taps) ? activeSpecials(x) : splat(0));
  }
  if (!any(pairs)) return true;
  markPairCombos(Plane.Spare, Cell.Right, Plane.SwapsAcross, Plane.SwapsBackAcross);
  markPairCombos(Plane.Candidates, 1, Plane.SwapsDown, Plane.SwapsBackDown);
  return true;
}
