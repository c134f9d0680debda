import { countBits, lowestBit } from '../bits.js';
import { advanceGoals } from '../goals.js';
import { GoalType, type Machine } from '../machine.js';
import { anyAcross, columnAt, fixedCells, ingredientCells, pieceCells, positionsIn } from '../pieces.js';
import type { Recorder } from '../recorder.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const scratch = sharedScratch;

/** Subtracts one from the binary counters of `cells`, all at once, borrowing from plane to plane. */
function peelLayer(first: number, planes: number, cells: number): void {
  let borrow = cells;
  for (let plane = first; plane < first + planes; plane++) {
    s[plane] ^= borrow;
    borrow &= s[plane];
  }
}

function hitCratesIn(m: Machine, x: number, cells: number): number {
  if (x < 0 || x >= m.width) return 0;
  const crates = cells & anyAcross(s, columnAt(m, x) + m.cratesAt, m.cratePlanes);
  scratch[Slot.Hit + x] |= crates;
  return crates === 0 ? 0 : 1 << x;
}

/** Adds the crates beside the matches to the Hit slot, and returns their columns. */
export function hitCratesBeside(m: Machine, matched: number): number {
  let columns = 0;
  for (let rest = matched; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    const cells = scratch[Slot.Run + x] | (m.matchesTriples ? 0 : scratch[Slot.Shaped + x]);
    columns |=
      hitCratesIn(m, x - 1, cells) | hitCratesIn(m, x, (cells << 1) | (cells >> 1)) | hitCratesIn(m, x + 1, cells);
  }
  return columns;
}

function hitFixed(m: Machine, x: number, hit: number, recorder: Recorder | null): void {
  const at = columnAt(m, x);
  const locks = hit & pieceCells(m, s, at);
  const crates = hit & anyAcross(s, at + m.cratesAt, m.cratePlanes);
  peelLayer(at + m.cratesAt, m.cratePlanes, crates);
  s[at + m.fixedAt] &= ~(locks | (crates & ~anyAcross(s, at + m.cratesAt, m.cratePlanes)));
  advanceGoals(m, s, GoalType.Crates, countBits(crates));
  recorder?.hit('lock', positionsIn(m, x, locks));
  recorder?.hit('crate', positionsIn(m, x, crates));
}

/** Gives each hit cell its one hit, and narrows the Hit slot to the pieces that are cleared. */
export function absorbHits(m: Machine, columns: number, matched: number, recorder: Recorder | null): void {
  let blasted = 0;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    const at = columnAt(m, x);
    const hit = scratch[Slot.Hit + x];
    const fixed = fixedCells(m, s, at);
    const cleared = hit & pieceCells(m, s, at) & ~(fixed | ingredientCells(m, s, at));
    scratch[Slot.Hit + x] = cleared;
    blasted += countBits(((matched >> x) & 1) === 0 ? cleared : cleared & ~scratch[Slot.Run + x]);
    if ((hit & fixed) !== 0) hitFixed(m, x, hit & fixed, recorder);
    const jelly = cleared & anyAcross(s, at + m.jellyAt, m.jellyPlanes);
    if (jelly === 0) continue;
    peelLayer(at + m.jellyAt, m.jellyPlanes, jelly);
    advanceGoals(m, s, GoalType.Jelly, countBits(jelly));
    recorder?.hit('jelly', positionsIn(m, x, jelly));
  }
  scratch[Slot.Blasted] = blasted;
}
