// The action `fire`, which goes off in the round after the one that lit it.

import { mark, readingOrder, unmark } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, listCells, read, setWord, span, word, write } from '../../engine/lanes.js';
import { clearPlane, exclude, includePlane, leftmostCell, looseSpecials, ofKind } from '../../engine/planes.js';
import { reachArea } from '../../engine/play/areas.js';
import { Area } from '../../engine/records/area.js';
import { Work } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { exposed } from '../blockers/reach.js';
import { seek } from '../seekers/stage.js';
import { actorOf, actsEnd, deedsEnd, firstCellOfAct, markAround } from './queue.js';
import { Act, Actor, Deed, Verb } from './record.js';

/** For each cell of the Fused plane: its Act, and the Deed from which to look for its next seeker. */
const enum Fuse {
  Act,
  Deed,
  Size,
}

/** The first deed from this one on that fires an area with at least so many seeks, or `end`. */
function nextFire(first: int, end: int, seeks: int): int {
  let deed = first;
  while (deed < end && (word(deed + Deed.Verb) !== Verb.Fire || word(word(deed + Deed.Area) + Area.Seeks) < seeks))
    deed += Deed.Size;
  return deed;
}

/** Has an actor wait as a seeker, if any of its deeds from this one on seeks. */
function waitToSeek(act: int, first: int): void {
  const cell = firstCellOfAct(act);
  const deed = nextFire(first, deedsEnd(act), 1);
  if (deed === deedsEnd(act)) return;
  mark(Plane.Fused, cell);
  setWord(Work.Fuses + cell * Fuse.Size + Fuse.Act, act);
  setWord(Work.Fuses + cell * Fuse.Size + Fuse.Deed, deed);
}

function blastAround(act: int, area: int): void {
  clearPlane(Plane.Reach);
  markAround(Plane.Losing, act, 0);
  const end = listCells(Plane.Losing, 0, Work.Cells);
  for (let at: int = Work.Cells; at < end; at++) reachArea(area, word(at), false);
  for (let x: int = 0; x < span(); x += COLUMNS) exclude(Plane.Reach, x, read(Plane.Losing, x));
  includePlane(Plane.Blast, Plane.Reach);
  report(Event.Blasted, act >> Act.ActorShift, firstCellOfAct(act), Plane.Reach);
}

/** Blasts the areas that the last round's actors fire. */
export function fireFuses(): void {
  clearPlane(Plane.Fused);
  for (let at: int = Work.Acts; at < actsEnd(); at++) {
    const act = word(at);
    const first = word(actorOf(act) + Actor.OnHit);
    const end = deedsEnd(act);
    for (let deed = nextFire(first, end, 0); deed < end; deed = nextFire(deed + Deed.Size, end, 0))
      blastAround(act, word(deed + Deed.Area));
    waitToSeek(act, first);
  }
}

/** Has the first waiting actor seek, unless a special waits before it. Returns whether it did. */
export function launchFuse(): boolean {
  const cell = leftmostCell(Plane.Fused, false);
  const special = leftmostCell(Plane.Seeking, false);
  if (cell < 0 || (special >= 0 && readingOrder(special) < readingOrder(cell))) return false;
  const act = word(Work.Fuses + cell * Fuse.Size + Fuse.Act);
  const deed = word(Work.Fuses + cell * Fuse.Size + Fuse.Deed);
  const row = word(actorOf(act) + Actor.Row);
  unmark(Plane.Fused, cell);
  waitToSeek(act, deed + Deed.Size);
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(
      Plane.Spared,
      x,
      row !== 0 ? exposed(row, x) : and(ofKind(x, word(actorOf(act) + Actor.Kind)), looseSpecials(x)),
    );
  seek(cell, word(deed + Deed.Area), false, act >> Act.ActorShift);
  return true;
}
