import { Event } from '../../engine/events.js';
import { credit } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, or, read, span, without, word, write } from '../../engine/lanes.js';
import { columnsWith, countCells, exclude, hasCells } from '../../engine/planes.js';
import { Aim } from '../../engine/records/goal.js';
import { Tally, Turn } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo } from '../../engine/words.js';

/** Leaves in the Spare plane the loose ingredients that rest on an exit, and returns whether there are any. @inline */
export function canDeliver(): boolean {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const held = or(read(Plane.Fixed, x), read(word(Setting.Coated), x));
    write(Plane.Spare, x, without(and(read(word(Setting.Ingredients), x), read(Plane.Exits, x)), held));
  }
  return hasCells(Plane.Spare);
}

/** Removes those, and returns their columns. */
export function deliverIngredients(): int {
  const ingredients = word(Setting.Ingredients);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    exclude(ingredients, x, read(Plane.Spare, x));
    exclude(Plane.Inert, x, read(Plane.Spare, x));
  }
  const delivered = countCells(Plane.Spare);
  const columns = columnsWith(Plane.Spare, -1);
  addTo(Turn.Delivered, delivered);
  addTo(Tally.Delivered, delivered);
  credit(Aim.Ingredients, -1, delivered);
  report(Event.Delivered, Plane.Spare);
  return columns;
}
