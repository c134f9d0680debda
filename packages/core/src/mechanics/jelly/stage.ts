import { Event } from '../../engine/events.js';
import { credit } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, count, type int, type Lanes, or, read, span, splat, word, write } from '../../engine/lanes.js';
import { aboveZero, countDown, empty } from '../../engine/planes.js';
import { Aim } from '../../engine/records/goal.js';
import { Tally } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { addTo, uses } from '../../engine/words.js';

export function jelly(x: int): Lanes {
  return aboveZero(word(Setting.Jelly), word(Setting.JellyPlanes), x);
}

/** The empty cells from which a blast would take a layer. */
export function bareJelly(x: int): Lanes {
  return uses(Feature.BareJelly) ? and(jelly(x), empty(x)) : splat(0);
}

/** It runs before anything leaves the board, so the empty cells are those that the round began with. */
export function damageJelly(cleared: int, blast: int): void {
  let taken: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const bared = uses(Feature.BareJelly) ? and(read(blast, x), empty(x)) : splat(0);
    const losing = and(or(read(cleared, x), bared), jelly(x));
    countDown(word(Setting.Jelly), word(Setting.JellyPlanes), x, losing);
    write(Plane.Losing, x, losing);
    taken += count(losing);
  }
  addTo(Tally.Jelly, taken);
  credit(Aim.Jelly, -1, taken);
  report(Event.Hit, Plane.Losing, -1);
}
