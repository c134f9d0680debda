// The calls into assembly/gravity.ts, for levels that refill evenly.
import { Flag, Head } from '../layout.js';
import type { Machine, Simd } from '../machine.js';
import { scratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const loaded: { cells: Int32Array | null } = { cells: null };

/** Shows the routines this level's holes, and returns how many colours they are to draw from. */
const prepare = (m: Machine): number => {
  if (loaded.cells !== m.cells) {
    scratch.set(m.cells, Slot.Cells);
    loaded.cells = m.cells;
  }
  return m.supply.endless !== 0 && (s[Head.Flags] & Flag.NoChance) === 0 ? m.supply.palette.evenCount : 0;
};

export const dropColumns = (m: Machine, simd: Simd, columns: number): void =>
  simd.dropColumns(columns, m.stride, m.kindPlanes, m.fixedAt, prepare(m));

/** Removes the gems in the Hit slot, settles these columns, and marks the next matches as `markMatches` does. */
export const collapse = (m: Machine, simd: Simd, columns: number): number =>
  simd.dropAndFindRuns(columns, m.width, m.stride, m.kindPlanes, prepare(m));
