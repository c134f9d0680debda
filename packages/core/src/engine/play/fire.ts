// Combos and specials widen the Blast plane. The board does not change until all have fired.

import { fireFuses, launchFuse } from '../../mechanics/actions/fuses.js';
import { launchSeeker, queueSeeker } from '../../mechanics/seekers/stage.js';
import { cellAt, colorAt, has, kindAt, mark, readingOrder } from '../cells.js';
import { Event } from '../events.js';
import { isRecording, report } from '../host.js';
import {
  and,
  COLUMNS,
  column,
  columnsOf,
  type int,
  listCells,
  lowestBit,
  or,
  read,
  setWord,
  span,
  splat,
  without,
  word,
  write,
} from '../lanes.js';
import { clearPlane, columnsWith, includePlane, looseSpecials, ofColor, plainGems } from '../planes.js';
import { Area } from '../records/area.js';
import { Tally, Turn, Work } from '../scratch.js';
import { Kind, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addTo, addToFootprint, uses } from '../words.js';
import { commonestColor, forgetCommonestColor, reachArea, reachColor } from './areas.js';
import { comboArea, creditCombo, isActiveSpecial, isRainbow } from './combos.js';

/** What the gems in the Converted plane fire as, and whether a swapped cell of the combo was painted. */
let convertedKind: int = 0;
let comboPaints: boolean = false;

function isPainted(cell: int): boolean {
  return has(word(Setting.Paint), cell);
}

function blastReach(paints: boolean): void {
  includePlane(Plane.Blast, Plane.Reach);
  if (paints) includePlane(Plane.Painting, Plane.Reach);
}

/** A special partner fires, and so does each plain gem of its colour. The partner is put among them. */
function fireRainbowWith(partner: int): void {
  const color = has(Plane.Colored, partner) ? colorAt(partner) : commonestColor();
  reachColor(color, true);
  if (!isActiveSpecial(partner)) return;
  convertedKind = kindAt(partner);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Converted, x, and(ofColor(x, color), plainGems(x)));
  mark(Plane.Converted, partner);
}

function fireCombo(centre: int, other: int): void {
  const area = comboArea(centre, other);
  comboPaints = isPainted(centre) || isPainted(other);
  clearPlane(Plane.Reach);
  if (area !== 0) {
    reachArea(area, centre, isRainbow(centre) || isRainbow(other));
    mark(Plane.Fired, centre);
    mark(Plane.Fired, other);
    if (word(area + Area.Seeks) > 0) queueSeeker(centre, area, comboPaints);
  } else {
    const rainbow = isRainbow(centre) ? centre : other;
    mark(Plane.Fired, rainbow);
    fireRainbowWith(centre + other - rainbow);
  }
  mark(Plane.Reach, centre);
  mark(Plane.Reach, other);
  blastReach(comboPaints);
  creditCombo(centre, other);
  addTo(Tally.Combos, 1);
  report(Event.Combined, centre, other, Plane.Reach);
}

function firingKind(cell: int): int {
  if (has(Plane.Special, cell)) return kindAt(cell);
  return has(Plane.Converted, cell) ? convertedKind : Kind.Bomb;
}

function fire(cell: int): void {
  const kind = firingKind(cell);
  const area = word(Setting.Areas + kind);
  const paints = has(Plane.Converted, cell) ? comboPaints : isPainted(cell);
  clearPlane(Plane.Reach);
  reachArea(area, cell, kind === Kind.Rainbow);
  blastReach(paints);
  mark(Plane.Fired, cell);
  if (uses(Feature.DoubleBombs) && kind === Kind.Bomb && has(Plane.Special, cell)) mark(Plane.Relit, cell);
  if (word(area + Area.Seeks) > 0) queueSeeker(cell, area, paints);
  addTo(Tally.Fired + kind, 1);
  report(Event.Fired, cell, kind, Plane.Reach);
}

/** Rainbows, bombs, lasers and then the rest, each in reading order. */
function firstInFiringOrder(): int {
  const end = listCells(Plane.Candidates, 0, Work.Cells);
  let first: int = -1;
  let firstOrder: int = 1 << 20;
  for (let at: int = Work.Cells; at < end; at++) {
    const cell = word(at);
    const kind = firingKind(cell);
    const rank: int = kind > Kind.Rainbow ? 3 : kind < Kind.Bomb ? 2 : Kind.Rainbow - kind;
    const order = (rank << 10) | readingOrder(cell);
    if (order >= firstOrder) continue;
    firstOrder = order;
    first = cell;
  }
  return first;
}

/** A loose special that is hit and has yet to fire, or -1. */
function nextToFire(): int {
  let columns: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const armed = or(looseSpecials(x), or(read(Plane.Converted, x), read(word(Setting.LitBombs), x)));
    const waiting = without(and(armed, or(read(Plane.Matched, x), read(Plane.Blast, x))), read(Plane.Fired, x));
    write(Plane.Candidates, x, waiting);
    columns |= columnsOf(waiting) << x;
  }
  if (columns === 0) return -1;
  // The order changes nothing but the steps, so a move that nobody watches skips the queue.
  if (isRecording()) return firstInFiringOrder();
  return cellAt(lowestBit(columns), lowestBit(column(Plane.Candidates, lowestBit(columns))));
}

/** Fires what actions have lit and the combo, if there are any, and then every loose special that is hit. */
export function fireSpecials(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    if (word(Turn.IsStruck) === 0) write(Plane.Blast, x, splat(0));
    write(Plane.Touching, x, read(Plane.Matched, x));
    write(Plane.Fired, x, splat(0));
    write(Plane.Converted, x, splat(0));
    write(Plane.Seeking, x, splat(0));
    write(Plane.Relit, x, splat(0));
  }
  forgetCommonestColor();
  const hasFuses = word(Turn.HasFuses) !== 0;
  setWord(Turn.HasFuses, 0);
  if (hasFuses) fireFuses();
  if (word(Turn.IsCombo) !== 0) fireCombo(word(Turn.Second), word(Turn.First));
  do {
    for (let cell = nextToFire(); cell >= 0; cell = nextToFire()) fire(cell);
  } while ((hasFuses && launchFuse()) || launchSeeker());
  addToFootprint(columnsWith(Plane.Blast, -1));
}
