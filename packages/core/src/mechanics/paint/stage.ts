import { has, mark } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, listCells, read, setWord, span, without, word, write } from '../../engine/lanes.js';
import { clearPlane, countCells, includePlane } from '../../engine/planes.js';
import { Match, matchOf } from '../../engine/play/grouping.js';
import { Tally, Work } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo } from '../../engine/words.js';

/** Starts the round's Painting plane with the grouped matches that have a painted cell. Specials add their areas. */
export function paintMatches(): void {
  clearPlane(Plane.Painting);
  const end = listCells(Plane.Matched, 0, Work.Cells);
  for (let at: int = Work.Cells; at < end; at++) {
    if (has(word(Setting.Paint), word(at))) setWord(matchOf(word(at)) + Match.IsPainted, 1);
  }
  for (let at: int = Work.Cells; at < end; at++) {
    if (word(matchOf(word(at)) + Match.IsPainted) !== 0) mark(Plane.Painting, word(at));
  }
}

export function paintCleared(): void {
  const paint = word(Setting.Paint);
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Painting, x, without(and(read(Plane.Painting, x), read(Plane.Cleared, x)), read(paint, x)));
  includePlane(paint, Plane.Painting);
  addTo(Tally.Painted, countCells(Plane.Painting));
  report(Event.Painted, Plane.Painting);
}
