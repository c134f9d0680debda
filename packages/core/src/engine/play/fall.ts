// Gravity within the columns, in all of them at once. Gaps close from the top down: all that is above one drops a cell.
// The gaps below stay where they are, so the loop's end is known early, and a processor loses little in guessing it.

import { advanced, colorsOf, streamsOf } from '../chance.js';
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
  whereAny,
  whereBit,
  without,
  word,
  write,
  xor,
} from '../lanes.js';
import { empty, loose, pieces } from '../planes.js';
import { Plane } from '../state.js';
import { Feature, Feed, Preview, Setting } from '../tables.js';
import { uses } from '../words.js';
import { downstream, fedBy, openLinks, upstream } from './links.js';
import { previews, queuedOr } from './previews.js';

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

function lowerPlanes(first: int, end: int, x: int, moving: Lanes, shafts: Lanes): void {
  for (let plane = first; plane < end; plane++) write(plane, x, lowered(read(plane, x), moving, shafts));
}

/** The bits above each column's first one; all of them in a column that has none. */
function aboveFirst(cells: Lanes): Lanes {
  return without(add(cells, splat(-1)), cells);
}

function withoutFirst(cells: Lanes): Lanes {
  return and(cells, add(cells, splat(-1)));
}

/**
 * Each step closes two gaps of a column: one of the `fedGaps`, within the `reach` of its highest source, which then gives
 * a gem; and one of the `cutOffGaps`, which lie elsewhere under a piece.
 */
function closeGaps(x: int, feeds: int, hasCutOff: boolean, reach: Lanes, fedGaps: Lanes, cutOffGaps: Lanes): void {
  const shafts = read(Plane.Shafts, x);
  const odd = or(or(read(Plane.Special, x), read(Plane.Inert, x)), read(word(Setting.Countdowns), x));
  let gaps = fedGaps;
  let cutOff = cutOffGaps;
  // What is still to sink into the cut-off gaps, and the last gap of each stretch of that.
  let sinking = hasCutOff ? upstream(cutOff, read(Plane.OpenLinks, x)) : splat(0);
  const lastGaps = without(cutOff, and(fromBelow(sinking, 1), read(Plane.OpenLinks, x)));
  const movesOdd = any(or(without(gaps, aboveFirst(and(odd, reach))), and(odd, sinking)));
  let given = splat(0);
  let queued = (feeds & Feed.Queued) !== 0 ? previews(x) : splat(0);
  let previewed: int = Preview.Gems;
  let lowStreams = streamsOf(x);
  let highStreams = ROWS === 16 ? streamsOf(x + 4) : lowStreams;
  let color0 = read(Plane.Color0, x);
  let color1 = read(Plane.Color1, x);
  let color2 = read(Plane.Color2, x);
  let colored = read(Plane.Colored, x);
  do {
    const active = whereAny(gaps);
    let moving = and(aboveFirst(gaps), and(active, reach));
    gaps = withoutFirst(gaps);
    if (hasCutOff) {
      const sunk = and(xor(cutOff, add(cutOff, splat(-1))), sinking);
      moving = or(moving, sunk);
      sinking = without(sinking, and(sunk, whereAny(and(sunk, lastGaps))));
      cutOff = withoutFirst(cutOff);
    }
    color0 = lowered(color0, moving, shafts);
    color1 = lowered(color1, moving, shafts);
    color2 = lowered(color2, moving, shafts);
    colored = lowered(colored, moving, shafts);
    if (movesOdd) lowerPlanes(word(Setting.LooseStart), word(Setting.LooseEnd), x, moving, shafts);
    let entering = splat(0);
    if (feeds !== 0) {
      let colors = splat(0);
      let giving = active;
      if ((feeds & Feed.Random) !== 0) {
        colors = colorsOf(lowStreams, highStreams);
        lowStreams = advanced(lowStreams);
        highStreams = advanced(highStreams);
      }
      if ((feeds & Feed.Queued) !== 0) {
        if (previewed === 0) {
          countUp(word(Setting.Cursors) + x, given);
          given = splat(0);
          queued = previews(x);
          previewed = Preview.Gems;
        }
        colors = (feeds & Feed.Random) !== 0 ? queuedOr(x, queued, colors) : queued;
        queued = fromBelow(queued, Preview.GemBits);
        previewed--;
        giving = and(active, whereBit(colors, Plane.Colored));
      }
      entering = and(giving, read(Plane.Sources, x));
      color0 = or(color0, and(entering, whereBit(colors, 0)));
      color1 = or(color1, and(entering, whereBit(colors, 1)));
      color2 = or(color2, and(entering, whereBit(colors, 2)));
      colored = or(colored, entering);
      given = add(given, giving);
    }
    if (uses(Feature.Spawners)) write(Plane.Fresh, x, or(lowered(read(Plane.Fresh, x), moving, shafts), entering));
  } while (any(or(gaps, cutOff)));
  if (feeds !== 0) countUp(word(Setting.Cursors) + x, given);
  write(Plane.Color0, x, color0);
  write(Plane.Color1, x, color1);
  write(Plane.Color2, x, color2);
  write(Plane.Colored, x, colored);
}

/** @inline */
function fallWith(feeds: int): boolean {
  let unfed = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const vacant = empty(x);
    let reach = read(Plane.Cells, x);
    let cutOff = splat(0);
    if (uses(Feature.Shelters)) {
      const links = openLinks(x);
      write(Plane.OpenLinks, x, links);
      reach = fedBy(Plane.Sources, x, links);
      unfed = or(unfed, without(vacant, reach));
      cutOff = without(and(vacant, downstream(loose(x), links)), reach);
    }
    const gaps = without(and(vacant, reach), feeds === 0 ? aboveFirst(and(pieces(x), reach)) : splat(0));
    if (uses(Feature.Shelters) && any(cutOff)) closeGaps(x, feeds, true, reach, gaps, cutOff);
    else if (any(gaps)) closeGaps(x, feeds, false, reach, gaps, splat(0));
  }
  return any(unfed);
}

/**
 * Lets everything fall. Each column's highest source fills it from these Feeds. Returns whether any gap is out of the reach
 * of those. The usual cases are given as constants, so that the compiler drops the others from their loops.
 *
 * @noinline
 */
export function fall(feeds: int): boolean {
  if (feeds === Feed.Random) return fallWith(Feed.Random);
  return (feeds & ~Feed.OneByOne) === 0 ? fallWith(0) : fallWith(feeds);
}
