// Combos and specials widen the Hit slot. The board does not change until all have fired.
import { inReadingOrder, type Position } from '../../level/position.js';
import { countBits, lowestBit } from '../bits.js';
import { Cell, Kind } from '../layout.js';
import { AreaColor, type CompiledArea, type Machine } from '../machine.js';
import {
  colorAt,
  colorCells,
  columnAt,
  fixedCells,
  ingredientCells,
  kindAt,
  markedCells,
  positionOfCell,
  positionsIn,
} from '../pieces.js';
import type { FireCause, Recorder } from '../recorder.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const scratch = sharedScratch;

/** Lower fires first: rainbows, bombs, lasers, then custom specials. */
const FIRING_ORDER = Int8Array.of(3, 2, 2, 1, 0, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3);

/** Counted once a round, when the first rainbow fires; -1 until then. */
let commonest = -1;

function commonestColor(m: Machine): number {
  if (commonest >= 0) return commonest;
  commonest = 0;
  let most = 0;
  for (let color = 0; color < 8; color++) {
    let count = 0;
    for (let x = 0; x < m.width; x++) count += countBits(colorCells(s, columnAt(m, x), color));
    if (count <= most) continue;
    most = count;
    commonest = color;
  }
  return commonest;
}

function hitCells(m: Machine, x: number, mask: number, reached: Position[] | null): void {
  scratch[Slot.Hit + x] |= mask & m.cells[x];
  reached?.push(...positionsIn(m, x, mask & m.cells[x]));
}

function hitColor(m: Machine, color: number, reached: Position[] | null): number {
  for (let x = 0; color >= 0 && x < m.width; x++) hitCells(m, x, colorCells(s, columnAt(m, x), color), reached);
  return m.allColumns;
}

/** Returns the columns the area spans. */
function hitArea(m: Machine, area: CompiledArea, centre: number, reached: Position[] | null): number {
  const centreX = centre >> Cell.XShift;
  const y = centre & Cell.YMask;
  const first = Math.max(0, centreX - area.reach);
  const last = Math.min(m.width - 1, centreX + area.reach);
  const row = y * (2 * area.reach + 1) + area.reach - centreX;
  for (let x = first; x <= last; x++) hitCells(m, x, area.masks[row + x], reached);
  if (area.color === AreaColor.None) return (2 << last) - (1 << first);
  return hitColor(m, area.color === AreaColor.Own ? colorAt(s, columnAt(m, centreX), y) : commonestColor(m), reached);
}

function distinct(cells: Position[]): Position[] {
  return cells
    .sort(inReadingOrder)
    .filter((cell, index) => index === 0 || inReadingOrder(cell, cells[index - 1]) !== 0);
}

const kindOfCell = (m: Machine, cell: number): number =>
  kindAt(m, s, columnAt(m, cell >> Cell.XShift), cell & Cell.YMask);

/** Whether swapping these two loose pieces is a combo. */
export function isCombo(m: Machine, first: number, second: number): boolean {
  const firstKind = kindOfCell(m, first);
  const secondKind = kindOfCell(m, second);
  if (m.combos[firstKind * Kind.Limit + secondKind] !== null) return true;
  if (firstKind !== Kind.Rainbow && secondKind !== Kind.Rainbow) return false;
  const partner = firstKind === Kind.Rainbow ? second : first;
  return colorAt(s, columnAt(m, partner >> Cell.XShift), partner & Cell.YMask) >= 0;
}

/** Whether it matters which of a combo's cells is named second. */
export function isCentred(m: Machine, first: number, second: number): boolean {
  return m.combos[kindOfCell(m, first) * Kind.Limit + kindOfCell(m, second)]?.wholeBoard === false;
}

/** Hits a swapped special without letting it fire. */
function spend(cell: number): number {
  const x = cell >> Cell.XShift;
  scratch[Slot.Hit + x] |= 1 << (cell & Cell.YMask);
  scratch[Slot.Fired + x] |= 1 << (cell & Cell.YMask);
  return 1 << x;
}

function hitRainbowPartner(m: Machine, partner: number, reached: Position[] | null): number {
  const color = colorAt(s, columnAt(m, partner >> Cell.XShift), partner & Cell.YMask);
  if (kindOfCell(m, partner) !== Kind.Gem) {
    for (let x = 0; x < m.width; x++) {
      const at = columnAt(m, x);
      scratch[Slot.Converted + x] = colorCells(s, at, color) & ~markedCells(m, s, at);
    }
  }
  return hitColor(m, color, reached);
}

/** The loose specials of column `x` that are hit and have yet to fire. */
const waitingIn = (m: Machine, x: number): number => {
  const at = columnAt(m, x);
  const armed =
    (markedCells(m, s, at) | scratch[Slot.Converted + x]) & ~(fixedCells(m, s, at) | ingredientCells(m, s, at));
  return armed & scratch[Slot.Hit + x] & ~scratch[Slot.Fired + x];
};

/** Returns the columns hit. */
const fire = (m: Machine, cell: number, kind: number, reached: Position[] | null): number =>
  spend(cell) | hitArea(m, m.areas[kind] as CompiledArea, cell, reached);

/** The same cells are hit in any order, so a move that nobody watches skips the queue. Returns the columns hit. */
function fireInAnyOrder(m: Machine, columns: number, convertedKind: number): number {
  let hit = columns;
  for (let pending = columns; pending !== 0; hit |= pending) {
    const x = lowestBit(pending);
    const waiting = waitingIn(m, x);
    const cell = x * Cell.Right + lowestBit(waiting);
    if (waiting === 0) pending &= pending - 1;
    else pending |= fire(m, cell, kindOfCell(m, cell) || convertedKind, null);
  }
  return hit;
}

function nextToFire(m: Machine, columns: number, convertedKind: number): number {
  let next = -1;
  let nextOrder = 0x7fffffff;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    const at = columnAt(m, x);
    for (let waiting = waitingIn(m, x); waiting !== 0; waiting &= waiting - 1) {
      const y = lowestBit(waiting);
      const order = (FIRING_ORDER[kindAt(m, s, at, y) || convertedKind] << 10) | ((31 - y) << 5) | x;
      if (order >= nextOrder) continue;
      nextOrder = order;
      next = x * Cell.Right + y;
    }
  }
  return next;
}

/** The cause of a firing, given the Hit slot as the matches left it and as the combo left it. */
function causeOf(cell: number, afterMatches: Int32Array, afterCombo: Int32Array): FireCause {
  const isIn = (masks: Int32Array): boolean => ((masks[cell >> Cell.XShift] >> (cell & Cell.YMask)) & 1) !== 0;
  return isIn(afterMatches) ? 'match' : isIn(afterCombo) ? 'combo' : 'blast';
}

/**
 * Fires the combo centred on cell `centre` (-1 for none), then every loose special that is hit.
 * Returns the columns hit.
 */
export function fireSpecials(
  m: Machine,
  matched: number,
  centre: number,
  other: number,
  recorder: Recorder | null,
): number {
  for (let x = 0; x < m.width; x++) scratch[Slot.Fired + x] = scratch[Slot.Converted + x] = 0;
  commonest = -1;
  const afterMatches = recorder && scratch.slice(Slot.Hit, Slot.Hit + m.width);
  let columns = matched;
  let convertedKind: number = Kind.Gem;
  if (centre >= 0) {
    const reached: Position[] | null = recorder && [positionOfCell(m, centre), positionOfCell(m, other)];
    const area = m.combos[kindOfCell(m, centre) * Kind.Limit + kindOfCell(m, other)];
    if (area) columns |= spend(centre) | spend(other) | hitArea(m, area, centre, reached);
    else {
      const partner = kindOfCell(m, centre) === Kind.Rainbow ? other : centre;
      convertedKind = kindOfCell(m, partner);
      columns |= spend(centre + other - partner) | hitRainbowPartner(m, partner, reached);
    }
    if (reached) recorder?.combined(positionOfCell(m, centre), positionOfCell(m, other), distinct(reached));
  }
  if (!recorder || !afterMatches) return fireInAnyOrder(m, columns, convertedKind);
  const afterCombo = scratch.slice(Slot.Hit, Slot.Hit + m.width);
  for (let cell = nextToFire(m, columns, convertedKind); cell >= 0; cell = nextToFire(m, columns, convertedKind)) {
    const kind = kindOfCell(m, cell) || convertedKind;
    const reached: Position[] = [];
    columns |= fire(m, cell, kind, reached);
    const cause = causeOf(cell, afterMatches, afterCombo);
    recorder.fired(positionOfCell(m, cell), m.kindNames[kind] as string, distinct(reached), cause);
  }
  return columns;
}
