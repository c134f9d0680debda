// What lies in the way of a need's cells.
import { Row } from '../../mechanics/blockers/record.js';
import { cellsOfGroup, countInGroup, isStanding } from '../../mechanics/groups/cells.js';
import { Group } from '../../mechanics/groups/record.js';
import { and, any, COLUMNS, count, type int, or, read, span, splat, word, write } from '../lanes.js';
import { hasCells, sumOver } from '../planes.js';
import { Hindrance } from '../records/need.js';
import { Plane } from '../state.js';
import { markSingles } from './cheapest.js';

/** Leaves its cells that matter in the Spare plane, and returns whether there are any. */
export function markHindrance(hindrance: int): boolean {
  const group = word(hindrance + Hindrance.Group);
  const mask = word(hindrance + Hindrance.Mask);
  if (group !== 0) {
    if (!isStanding(group) || countInGroup(group, mask) === 0) return false;
    for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, cellsOfGroup(group, x));
    return true;
  }
  markSingles(word(hindrance + Hindrance.Row));
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, and(read(Plane.Spare, x), read(mask, x)));
  return hasCells(Plane.Spare);
}

/** What it costs to hit the marked things away. */
export function priceOfMarked(hindrance: int): int {
  const row = word(hindrance + Hindrance.Row);
  const group = word(hindrance + Hindrance.Group);
  const price = word(hindrance + Hindrance.Price);
  if (group !== 0) return price * word(word(group + Group.LayersAt)) + word(hindrance + Hindrance.Legacy);
  let sum: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = read(Plane.Spare, x);
    sum += (price + word(hindrance + Hindrance.Legacy)) * count(cells);
    sum += price * sumOver(word(row + Row.Layers), word(row + Row.LayerPlanes), x, cells);
  }
  return sum;
}

/** The most layers that any marked thing has. An opener takes from all at once, so that is what they need. */
export function deepestMarked(hindrance: int): int {
  const row = word(hindrance + Hindrance.Row);
  const group = word(hindrance + Hindrance.Group);
  if (group !== 0) return word(word(group + Group.LayersAt));
  let extra: int = 0;
  for (let bit = word(row + Row.LayerPlanes) - 1; bit >= 0; bit--) {
    const plane = word(row + Row.Layers) + bit;
    let found = splat(0);
    for (let x: int = 0; x < span(); x += COLUMNS) found = or(found, and(read(Plane.Spare, x), read(plane, x)));
    if (any(found)) {
      extra |= 1 << bit;
      for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, and(read(Plane.Spare, x), read(plane, x)));
    }
  }
  return extra + 1;
}
