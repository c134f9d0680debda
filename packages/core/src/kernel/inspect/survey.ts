import { countBits, lowestBit, lowestOf } from '../bits.js';
import { Kind } from '../layout.js';
import type { Machine } from '../machine.js';
import { hasTripleSwaps, markSwaps } from '../moves/list.js';
import { colorAt, colorCells, columnAt, emptyCells, fixedCells, kindAt, markedCells } from '../pieces.js';
import { scratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';
import { countTargetPairs } from './targets.js';

/** Counts that describe a board, for evaluating it. */
export interface Survey {
  /** Legal swaps. */
  swaps: number;
  /**
   * Swaps in the board's lower half, and pairs of like gems, which count twice there: side by side, one above the other,
   * and diagonal or one apart. All four are 0 unless runs of three are the only matches and SIMD is at hand.
   */
  lowSwaps: number;
  rowPairs: number;
  columnPairs: number;
  nearPairs: number;
  /** Pairs of goal targets side by side. */
  targetPairs: number;
  empty: number;
  /** Crates, stones and locks. */
  fixed: number;
  lasers: number;
  /** Bombs and custom specials. */
  bombs: number;
  rainbows: number;
  /** Pairs of specials side by side. */
  specialPairs: number;
}

/** How many legal swaps would make each shape. */
export interface SetUps {
  four: number;
  five: number;
  ell: number;
  tee: number;
}

function surveySpecials(m: Machine, s: Int32Array, out: Survey): void {
  let leftSpecials = 0;
  for (let x = 0; x < m.width; x++) {
    const at = columnAt(m, x);
    let specials = markedCells(m, s, at);
    for (let rest = specials; rest !== 0; rest &= rest - 1) {
      const kind = kindAt(m, s, at, lowestBit(rest));
      if (kind === Kind.Ingredient) specials ^= lowestOf(rest);
      else if (kind === Kind.Rainbow) out.rainbows++;
      else if (kind <= Kind.ColumnLaser) out.lasers++;
      else out.bombs++;
    }
    if (specials !== 0) out.specialPairs += countBits(specials & leftSpecials) + countBits(specials & (specials >> 1));
    leftSpecials = specials;
  }
}

export function survey(m: Machine, s: Int32Array, out: Survey, setUps: SetUps): void {
  out.swaps = classifySwaps(m, s, setUps);
  out.lowSwaps = scratch[Slot.LowSwaps];
  out.rowPairs = scratch[Slot.RowPairs];
  out.columnPairs = scratch[Slot.ColumnPairs];
  out.nearPairs = scratch[Slot.NearPairs];
  out.targetPairs = m.goals.length === 0 ? 0 : countTargetPairs(m, s);
  out.empty = out.fixed = out.lasers = out.bombs = out.rainbows = out.specialPairs = 0;
  for (let x = 0; x < m.width; x++) {
    out.empty += countBits(emptyCells(m, s, x));
    if (m.fixedAt !== 0) out.fixed += countBits(fixedCells(m, s, columnAt(m, x)));
  }
  if (m.kindPlanes > 0) surveySpecials(m, s, out);
}

const enum SetUp {
  None,
  Four,
  Five,
  Ell,
  Tee,
}

/**
 * The shape a gem makes where it lands, by which of the two cells on each side have its colour.
 * Index bits 0-3 are its column (two below, one below, one above, two above) and bits 4-7 its row, likewise.
 */
const SET_UP_TABLE = Uint8Array.from({ length: 256 }, (_, index): SetUp => {
  const arms = (line: number): number[] => [line & 2 ? 1 + (line & 1) : 0, line & 4 ? 1 + (line >> 3) : 0];
  const lines = [arms(index & 15), arms(index >> 4)];
  const [shorter, longer] = lines.map(([before, after]) => before + after + 1).sort();
  if (longer === 5) return SetUp.Five;
  if (shorter >= 3) return lines.some(([before, after]) => before > 0 && after > 0) ? SetUp.Tee : SetUp.Ell;
  return longer === 4 ? SetUp.Four : SetUp.None;
});

function setUpOf(m: Machine, s: Int32Array, fromX: number, fromY: number, x: number, y: number): SetUp {
  const color = colorAt(s, columnAt(m, fromX), fromY);
  if (color < 0) return SetUp.None;
  // The cell it left now holds its partner.
  const column = ((colorCells(s, columnAt(m, x), color) & ~(fromX === x ? 1 << fromY : 0)) << 2) >> y;
  let index = (column & 3) | ((column >> 1) & 12);
  for (let side = 0; side < 4; side++) {
    const otherX = x + side - (side < 2 ? 2 : 1);
    if (otherX >= 0 && otherX < m.width && otherX !== fromX)
      index |= ((colorCells(s, columnAt(m, otherX), color) >> y) & 1) << (4 + side);
  }
  return SET_UP_TABLE[index];
}

const tally = new Int32Array(5);

/** Returns the number of legal swaps. */
function classifySwaps(m: Machine, s: Int32Array, out: SetUps): number {
  workingBoard.set(s);
  const count = markSwaps(m);
  const isFiltered = m.simd !== null && hasTripleSwaps(m);
  if (!isFiltered) scratch.fill(0, Slot.LowSwaps, Slot.NearPairs + 1);
  tally[SetUp.Four] = tally[SetUp.Five] = tally[SetUp.Ell] = tally[SetUp.Tee] = 0;
  const words = isFiltered && m.simd?.surveySwaps(m.width, (1 << (m.height >> 1)) - 1) === 0 ? 0 : 2 * m.width;
  for (let word = 0; word < words; word++) {
    const x = word >> 1;
    const rise = word & 1;
    for (
      let rest = scratch[Slot.Swaps + word] & (isFiltered ? scratch[Slot.BigSwaps + word] : -1);
      rest !== 0;
      rest &= rest - 1
    ) {
      const y = lowestBit(rest);
      tally[setUpOf(m, s, x, y, x + 1 - rise, y + rise)]++;
      tally[setUpOf(m, s, x + 1 - rise, y + rise, x, y)]++;
    }
  }
  out.four = tally[SetUp.Four];
  out.five = tally[SetUp.Five];
  out.ell = tally[SetUp.Ell];
  out.tee = tally[SetUp.Tee];
  return count;
}

export function countSetUps(m: Machine, s: Int32Array): SetUps {
  const setUps = { four: 0, five: 0, ell: 0, tee: 0 };
  classifySwaps(m, s, setUps);
  return setUps;
}
