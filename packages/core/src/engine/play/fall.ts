// Gravity within the columns. Each step lowers every piece that has a gap somewhere below it by one cell, in all
// columns at once, and lets one random gem into each column that has made room.
import { upcomingColors } from '../chance.js';
import {
  add,
  and,
  any,
  COLUMNS,
  countUp,
  fromBelow,
  type int,
  type Lanes,
  or,
  ROWS,
  read,
  span,
  splat,
  whereBit,
  without,
  word,
  write,
  xor,
} from '../lanes.js';
import { loose } from '../planes.js';
import { Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { uses } from '../words.js';

/** The level's links, cut on both sides of each fixed cell. */
function openLinks(x: int): Lanes {
  const fixed = read(Plane.Fixed, x);
  return without(read(Plane.Links, x), or(fixed, fromBelow(fixed, 1)));
}

/** The places that a piece could fall to from a plane's cells, were the column empty. A carry runs down the links. */
export function below(starts: int, x: int): Lanes {
  const links = openLinks(x);
  const open = without(read(starts, x), read(Plane.Fixed, x));
  return or(xor(add(links, and(open, links)), links), open);
}

/**
 * Adding a bit to itself moves it down one row, and adding a stretch of holes carries it through them:
 *
 *     row        R _ _ .
 *     doubled    0 1 0 0
 *     + holes    0 0 0 1
 */
function lowered(cells: Lanes, moving: Lanes, shafts: Lanes): Lanes {
  return without(add(add(cells, and(cells, moving)), shafts), shafts);
}

function fallFrom(x: int, sourcePlane: int): void {
  const room = without(read(Plane.Cells, x), read(Plane.Fixed, x));
  let held = loose(x);
  let gaps = without(room, held);
  if (!any(gaps)) return;
  const shafts = read(Plane.Shafts, x);
  const sources = and(read(sourcePlane, x), room);
  const links = openLinks(x);
  const links2 = and(links, fromBelow(links, 1));
  const links4 = and(links2, fromBelow(links2, 2));
  const links8 = and(links4, fromBelow(links4, 4));
  const hasOdd = any(or(or(read(Plane.Special, x), read(Plane.Inert, x)), read(word(Setting.Countdowns), x)));
  const looseEnd = hasOdd ? word(Setting.LooseEnd) : 0;
  let color0 = read(Plane.Color0, x);
  let color1 = read(Plane.Color1, x);
  let color2 = read(Plane.Color2, x);
  let colored = read(Plane.Colored, x);
  do {
    // Spreads each gap up the links, by doubling strides.
    let sinking = or(gaps, and(fromBelow(gaps, 1), links));
    sinking = or(sinking, and(fromBelow(sinking, 2), links2));
    sinking = or(sinking, and(fromBelow(sinking, 4), links4));
    sinking = or(sinking, and(fromBelow(sinking, 8), links8));
    if (ROWS > 16) sinking = or(sinking, and(fromBelow(sinking, 16), and(links8, fromBelow(links8, 8))));
    const moving = and(sinking, held);
    const entering = and(sinking, sources);
    if (!any(or(moving, entering))) break;

    let colors = splat(0);
    if (sourcePlane !== Plane.Blank) {
      colors = upcomingColors(x);
      countUp(word(Setting.Cursors) + x, entering);
    }
    held = or(lowered(held, moving, shafts), entering);
    color0 = or(lowered(color0, moving, shafts), and(entering, whereBit(colors, 0)));
    color1 = or(lowered(color1, moving, shafts), and(entering, whereBit(colors, 1)));
    color2 = or(lowered(color2, moving, shafts), and(entering, whereBit(colors, 2)));
    colored = or(lowered(colored, moving, shafts), entering);
    for (let plane = word(Setting.LooseStart); plane < looseEnd; plane++)
      write(plane, x, lowered(read(plane, x), moving, shafts));
    if (uses(Feature.Spawners)) write(Plane.Fresh, x, or(lowered(read(Plane.Fresh, x), moving, shafts), entering));
    gaps = without(room, held);
  } while (any(gaps));
  write(Plane.Color0, x, color0);
  write(Plane.Color1, x, color1);
  write(Plane.Color2, x, color2);
  write(Plane.Colored, x, colored);
}

/** Lets everything fall. With `draws`, each column's highest source fills it with random gems. */
export function fall(draws: boolean): void {
  for (let x: int = 0; x < span(); x += COLUMNS) fallFrom(x, draws ? Plane.Sources : Plane.Blank);
}
