import { countBits, lowestBit } from '../bits.js';
import { colorGrid, Grid, loadColorGrid, patternFits } from '../color-grid.js';
import { Cell } from '../layout.js';
import type { Machine } from '../machine.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const scratch = sharedScratch;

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
function findByCell(m: Machine): number {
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
  scratch[Slot.RunCells] = 0;
  for (let x = 0; x < m.width; x++) scratch[Slot.RunCells] += countBits(scratch[Slot.Hit + x]);
  return columns;
}

/** Marks runs in the Hit slot and picture shapes in the Shaped slot, and returns the columns that have any. */
export function markMatches(m: Machine): number {
  return m.simd !== null && m.matchesTriples ? m.simd.findRuns(m.width, m.stride) : findByCell(m);
}

/** The matched cells of column `x`, straight after `markMatches`. */
export function markedAsMatch(m: Machine, x: number): number {
  return scratch[Slot.Hit + x] | (m.matchesTriples ? 0 : scratch[Slot.Shaped + x]);
}

export function forgetMatches(columns: number): void {
  for (let rest = columns; rest !== 0; rest &= rest - 1) scratch[Slot.Hit + lowestBit(rest)] = 0;
}
