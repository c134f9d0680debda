// The ways down a column. A link joins a place to the one below it.

import { columnOf, rowOf } from '../cells.js';
import {
  add,
  and,
  column,
  fromBelow,
  highestBit,
  type int,
  type Lanes,
  or,
  ROWS,
  read,
  without,
  word,
  xor,
} from '../lanes.js';
import { Plane } from '../state.js';
import { Setting } from '../tables.js';

/** The level's links, cut at each edge and on both sides of each fixed cell. */
export function openLinks(x: int): Lanes {
  const fixed = read(Plane.Fixed, x);
  return without(read(Plane.Links, x), or(or(fixed, fromBelow(fixed, 1)), read(word(Setting.EdgesBelow), x)));
}

/** These places and all that the links lead to from them. A carry runs down the links. */
export function downstream(starts: Lanes, links: Lanes): Lanes {
  return or(xor(add(links, and(starts, links)), links), starts);
}

/** These places and all that lead to them. No carry runs upwards, so it goes by doubling strides. */
export function upstream(ends: Lanes, links: Lanes): Lanes {
  const links2 = and(links, fromBelow(links, 1));
  const links4 = and(links2, fromBelow(links2, 2));
  const links8 = and(links4, fromBelow(links4, 4));
  let places = or(ends, and(fromBelow(ends, 1), links));
  places = or(places, and(fromBelow(places, 2), links2));
  places = or(places, and(fromBelow(places, 4), links4));
  places = or(places, and(fromBelow(places, 8), links8));
  return ROWS > 16 ? or(places, and(fromBelow(places, 16), and(links8, fromBelow(links8, 8)))) : places;
}

/** The places that a plane's sources could fill, were the columns empty. */
export function fedBy(sources: int, x: int, links: Lanes): Lanes {
  return downstream(without(read(sources, x), read(Plane.Fixed, x)), links);
}

/** The rows that a piece could fall through from one cell. This and the next need the OpenLinks that a fall leaves. */
export function rowsFrom(cell: int): int {
  const links = column(Plane.OpenLinks, columnOf(cell));
  return (links + (1 << rowOf(cell))) ^ links;
}

/** The rows from which a piece could fall to one cell, without its own. */
export function rowsAbove(cell: int): int {
  const above = (1 << rowOf(cell)) - 1;
  return above & (-1 << (highestBit(above & ~column(Plane.OpenLinks, columnOf(cell))) + 1));
}
