import { Event } from '../../engine/events.js';
import { credit } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { and, any, COLUMNS, count, type int, read, span, without, word } from '../../engine/lanes.js';
import { aboveZero, countDown } from '../../engine/planes.js';
import { Aim } from '../../engine/records/goal.js';
import { Tally } from '../../engine/scratch.js';
import { Flag, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo, setFlag } from '../../engine/words.js';

export function defuseCleared(): void {
  let defused: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS)
    defused += count(and(read(Plane.Cleared, x), read(word(Setting.Countdowns), x)));
  addTo(Tally.Defused, defused);
  credit(Aim.Defuse, -1, defused);
}

/** The numbers are in the planes after the one that marks the countdowns. */
export function tickCountdowns(): void {
  const marks = word(Setting.Countdowns);
  const planes = word(Setting.CountdownPlanes);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    countDown(marks + 1, planes, x, read(marks, x));
    if (any(without(read(marks, x), aboveZero(marks + 1, planes, x)))) setFlag(Flag.Lost, true);
  }
  report(Event.Ticked, marks);
}
