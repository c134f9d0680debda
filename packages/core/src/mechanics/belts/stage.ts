import { bitAt, flip } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { type int, word } from '../../engine/lanes.js';
import { cascade } from '../../engine/play/cascade.js';
import { findMatches } from '../../engine/play/matches.js';
import { settle } from '../../engine/play/settle.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';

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
  for (let belt = word(Setting.Belts); belt < word(Setting.BeltsEnd); belt += 1 + word(belt)) {
    for (let plane: int = Plane.Color0; plane < word(Setting.ContentEnd); plane++)
      rotate(plane, belt + 1, belt + 1 + word(belt));
  }
  addToFootprint(allColumns());
  report(Event.Shifted);
  settle();
  cascade(findMatches());
}
