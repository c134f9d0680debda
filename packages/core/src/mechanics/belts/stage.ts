import { bitAt, flip } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, any, COLUMNS, type int, or, read, span, splat, without, word } from '../../engine/lanes.js';
import { cascade } from '../../engine/play/cascade.js';
import { settle } from '../../engine/play/settle.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';

/** Whether a plane has all of the belts' cells or none, as most have, so that turning it would change nothing. */
function isEvenOnBelts(plane: int): boolean {
  let marked = splat(0);
  let unmarked = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    marked = or(marked, and(read(Plane.OnBelts, x), read(plane, x)));
    unmarked = or(unmarked, without(read(Plane.OnBelts, x), read(plane, x)));
  }
  return !any(marked) || !any(unmarked);
}

function rotate(plane: int, first: int, end: int): void {
  let carried = bitAt(plane, word(end - 1));
  for (let at = first; at < end; at++) {
    const bit = bitAt(plane, word(at));
    flip(plane, word(at), bit ^ carried);
    carried = bit;
  }
}

/** Moves every belt on by one cell, and plays what that sets off. */
export function shiftBelts(): void {
  for (let plane: int = Plane.Color0; plane < word(Setting.ContentEnd); plane++) {
    if (isEvenOnBelts(plane)) continue;
    for (let belt = word(Setting.Belts); belt < word(Setting.BeltsEnd); belt += 1 + word(belt))
      rotate(plane, belt + 1, belt + 1 + word(belt));
  }
  addToFootprint(allColumns());
  report(Event.Shifted);
  settle();
  cascade();
}
