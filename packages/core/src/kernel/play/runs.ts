import { countBits, highestBit, lowestBit } from '../bits.js';
import { colorGrid, Grid, loadColorGrid, patternFits } from '../color-grid.js';
import { Cell, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { columnAt } from '../pieces.js';
import { Slot, scratch } from '../scratch.js';

/**
 * Two cells match where no colour plane differs, so XOR with a shifted or neighbouring word compares a whole
 * column at once, and two such equalities in a row are a run:
 *
 *     column      R R R G      (bit 0 first)
 *     sameAbove   1 1 0 0
 *     upward      1 0 0 0      sameAbove & sameAbove >> 1
 */
function findTriples(m: Machine, s: Int32Array, changed: number): number {
  const stride = m.stride;
  // The board had no run before these columns changed, so a new one reaches at most two columns beyond them.
  const first = Math.max(0, lowestBit(changed) - 2);
  const last = Math.min(m.width - 1, highestBit(changed) + 2);
  let left0 = 0;
  let left1 = 0;
  let left2 = 0;
  let leftColored = 0;
  let leftSameLeft = 0;
  let columns = 0;
  let windows = 0;
  for (let x = first, at = columnAt(m, first); x <= last; x++, at = (at + stride) | 0) {
    const color0 = s[at];
    const color1 = s[(at + Plane.Color1) | 0];
    const color2 = s[(at + Plane.Color2) | 0];
    const colored = s[(at + Plane.Colored) | 0];
    const sameAbove =
      ~((color0 ^ (color0 >> 1)) | (color1 ^ (color1 >> 1)) | (color2 ^ (color2 >> 1))) & colored & (colored >> 1);
    const sameLeft = ~((color0 ^ left0) | (color1 ^ left1) | (color2 ^ left2)) & colored & leftColored;
    const upward = sameAbove & (sameAbove >> 1);
    const leftward = sameLeft & leftSameLeft;
    if (upward !== 0) {
      scratch[Slot.Hit + x] |= upward | (upward << 1) | (upward << 2);
      windows += countBits(upward);
      columns |= 1 << x;
    }
    if (leftward !== 0) {
      scratch[Slot.Hit + x] |= leftward;
      scratch[Slot.Hit + x - 1] |= leftward;
      scratch[Slot.Hit + x - 2] |= leftward;
      windows += countBits(leftward);
      columns |= 7 << (x - 2);
    }
    left0 = color0;
    left1 = color1;
    left2 = color2;
    leftColored = colored;
    leftSameLeft = sameLeft;
  }
  scratch[Slot.Windows] = windows;
  return columns;
}

function markCell(slot: Slot, cell: number): number {
  scratch[slot + (cell >> Cell.XShift)] |= 1 << (cell & Cell.YMask);
  return 1 << (cell >> Cell.XShift);
}

function markRunFrom(m: Machine, cell: number, step: number): number {
  const index = Grid.Margin + cell;
  if (colorGrid[index - step] === colorGrid[index]) return 0;
  let length = 1;
  while (colorGrid[index + length * step] === colorGrid[index]) length++;
  if (length < m.minRun) return 0;
  scratch[Slot.Windows] += length - 2;
  let columns = 0;
  for (let part = 0; part < length; part++) columns |= markCell(Slot.Hit, cell + part * step);
  return columns;
}

/** For any other run length, and for picture shapes: cell by cell. */
function findByCell(m: Machine, s: Int32Array): number {
  loadColorGrid(m, s);
  scratch.fill(0, Slot.Shaped, Slot.Shaped + m.width);
  scratch[Slot.Windows] = 0;
  let columns = 0;
  for (let x = 0; x < m.width; x++) {
    for (let cell = x * Cell.Right; cell < x * Cell.Right + m.height; cell++) {
      const color = colorGrid[Grid.Margin + cell];
      if (color < 0) continue;
      columns |= markRunFrom(m, cell, 1) | markRunFrom(m, cell, Cell.Right);
      for (let pattern = 0; pattern < m.patterns.length; pattern++) {
        const { offsets } = m.patterns[pattern];
        if (!patternFits(offsets, Grid.Margin + cell, color)) continue;
        for (let part = 0; part < offsets.length; part++) columns |= markCell(Slot.Shaped, cell + offsets[part]);
      }
    }
  }
  return columns;
}

/** Marks runs in the Hit slot and picture shapes in the Shaped slot, and returns the columns that have any. */
export function markMatches(m: Machine, s: Int32Array, changed: number): number {
  return m.matchesTriples ? findTriples(m, s, changed) : findByCell(m, s);
}

/** The matched cells of column `x`, straight after `markMatches`. */
export function markedAsMatch(m: Machine, x: number): number {
  return scratch[Slot.Hit + x] | (m.matchesTriples ? 0 : scratch[Slot.Shaped + x]);
}

export function forgetMatches(columns: number): void {
  for (let rest = columns; rest !== 0; rest &= rest - 1) scratch[Slot.Hit + lowestBit(rest)] = 0;
}
