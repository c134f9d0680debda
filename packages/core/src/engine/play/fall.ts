// Gravity within the columns, in all of them at once.
import { advanced, colorsOf, streamsOf } from '../chance.js';
import {
  add,
  addWords,
  and,
  any,
  COLUMNS,
  countUp,
  fromBelow,
  gatherWords,
  inColumns,
  type int,
  joinHalves,
  type Lanes,
  or,
  ROWS,
  read,
  readWords,
  span,
  splat,
  splatWord,
  whereAny,
  whereBit,
  without,
  word,
  write,
  xor,
} from '../lanes.js';
import { empty, include, pieces } from '../planes.js';
import { Turn } from '../scratch.js';
import { Code, Plane } from '../state.js';
import { Feature, Feed, Preview, Setting, Supply } from '../tables.js';
import { uses } from '../words.js';

/** The level's links, cut on both sides of each fixed cell. */
function openLinks(x: int): Lanes {
  const fixed = read(Plane.Fixed, x);
  return without(read(Plane.Links, x), or(fixed, fromBelow(fixed, 1)));
}

/** The places that a piece could fall to from a plane's cells, were the column empty. A carry runs down the links. */
export function downstreamOf(starts: int, x: int): Lanes {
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

function lowerPlanes(first: int, end: int, x: int, moving: Lanes): void {
  for (let plane = first; plane < end; plane++) write(plane, x, lowered(read(plane, x), moving, read(Plane.Shafts, x)));
}

/** The bits above each column's first one; all of them in a column that has none. */
function aboveFirst(cells: Lanes): Lanes {
  return without(add(cells, splat(-1)), cells);
}

/** Takes the steps of `fallFromSources` for the planes besides colour, which seldom have anything above a gap. */
function lowerOddPlanes(x: int, reach: Lanes, allGaps: Lanes): void {
  let gaps = allGaps;
  do {
    lowerPlanes(word(Setting.LooseStart), word(Setting.LooseEnd), x, and(aboveFirst(gaps), and(whereAny(gaps), reach)));
    gaps = and(gaps, add(gaps, splat(-1)));
  } while (any(gaps));
}

function queueHeads(x: int): Lanes {
  const supply = word(Turn.Supply);
  const starts = addWords(readWords(supply + Supply.Queues + x), splatWord(supply));
  const ends = addWords(readWords(supply + Supply.QueueEnds + x), splatWord(supply));
  return gatherWords(addWords(starts, readWords(word(Setting.Cursors) + x)), ends);
}

/** The next four gems of each column's queue, as a Preview. */
function previews(x: int): Lanes {
  const low = queueHeads(x);
  return ROWS === 16 ? joinHalves(low, queueHeads(x + 4)) : low;
}

/** Where a queue has run out, the drawn colour stands in, if the column goes on. */
function queuedOr(x: int, queued: Lanes, drawn: Lanes): Lanes {
  const endless = inColumns(word(word(Turn.Supply) + Supply.Endless) >> x);
  return or(queued, and(or(drawn, splat(Code.Colored)), without(endless, whereAny(queued))));
}

/**
 * Closes the gaps that a column's highest source can reach, from the top down: all that is above a gap drops one cell,
 * and the source's next gem enters, if it has one. The gaps below stay where they are, so the loop's end is known early.
 */
function fallFromSources(x: int, reach: Lanes, feeds: int, marksFresh: boolean): void {
  const held = and(pieces(x), reach);
  let gaps = without(and(reach, read(Plane.Cells, x)), held);
  if (feeds === 0) gaps = without(gaps, aboveFirst(held));
  if (!any(gaps)) return;
  const shafts = read(Plane.Shafts, x);
  const allGaps = gaps;
  const evenCount = word(word(Turn.Supply) + Supply.EvenCount);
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
    const moving = and(aboveFirst(gaps), and(active, reach));
    gaps = and(gaps, add(gaps, splat(-1)));
    color0 = lowered(color0, moving, shafts);
    color1 = lowered(color1, moving, shafts);
    color2 = lowered(color2, moving, shafts);
    colored = lowered(colored, moving, shafts);
    if (marksFresh) lowerPlanes(Plane.Fresh, Plane.Fresh + 1, x, moving);
    if (feeds !== 0) {
      let colors = splat(0);
      let giving = active;
      if ((feeds & Feed.Random) !== 0) {
        colors = colorsOf(lowStreams, highStreams, evenCount);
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
      const entering = and(giving, read(Plane.Sources, x));
      color0 = or(color0, and(entering, whereBit(colors, 0)));
      color1 = or(color1, and(entering, whereBit(colors, 1)));
      color2 = or(color2, and(entering, whereBit(colors, 2)));
      colored = or(colored, entering);
      given = add(given, giving);
      if (marksFresh) include(Plane.Fresh, x, entering);
    }
  } while (any(gaps));
  countUp(word(Setting.Cursors) + x, given);
  write(Plane.Color0, x, color0);
  write(Plane.Color1, x, color1);
  write(Plane.Color2, x, color2);
  write(Plane.Colored, x, colored);
  const odd = or(or(read(Plane.Special, x), read(Plane.Inert, x)), read(word(Setting.Countdowns), x));
  if (any(without(allGaps, aboveFirst(odd)))) lowerOddPlanes(x, reach, allGaps);
}

/** Closes all other gaps. Each step lowers every piece that has one somewhere below it. */
function fallElsewhere(x: int): void {
  const room = without(without(read(Plane.Cells, x), read(Plane.Fixed, x)), downstreamOf(Plane.Sources, x));
  const links = openLinks(x);
  const links2 = and(links, fromBelow(links, 1));
  const links4 = and(links2, fromBelow(links2, 2));
  const links8 = and(links4, fromBelow(links4, 4));
  let held = and(pieces(x), room);
  while (true) {
    // Spreads each gap up the links, by doubling strides.
    let sinking = without(room, held);
    sinking = or(sinking, and(fromBelow(sinking, 1), links));
    sinking = or(sinking, and(fromBelow(sinking, 2), links2));
    sinking = or(sinking, and(fromBelow(sinking, 4), links4));
    sinking = or(sinking, and(fromBelow(sinking, 8), links8));
    if (ROWS > 16) sinking = or(sinking, and(fromBelow(sinking, 16), and(links8, fromBelow(links8, 8))));
    const moving = and(sinking, held);
    if (!any(moving)) return;
    held = lowered(held, moving, read(Plane.Shafts, x));
    lowerPlanes(Plane.Color0, Plane.Fixed, x, moving);
    lowerPlanes(word(Setting.LooseStart), word(Setting.LooseEnd), x, moving);
    if (uses(Feature.Spawners)) lowerPlanes(Plane.Fresh, Plane.Fresh + 1, x, moving);
  }
}

/** @inline */
function fallWith(feeds: int, marksFresh: boolean): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    let reach = read(Plane.Cells, x);
    if (uses(Feature.Shelters)) {
      reach = downstreamOf(Plane.Sources, x);
      if (any(without(empty(x), reach))) fallElsewhere(x);
    }
    fallFromSources(x, reach, feeds, marksFresh);
  }
}

/** Lets everything fall. Each column's highest source fills it from these Feeds. @noinline */
export function fall(feeds: int): void {
  fallWith(feeds, uses(Feature.Spawners));
}

/** The usual case. Given constants, the compiler drops the others from its loop. */
export function fallAtRandom(): void {
  fallWith(Feed.Random, false);
}
