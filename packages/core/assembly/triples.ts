// Finds runs of three and the swaps that make them, four columns at a time: a vector holds one plane of four
// neighbouring columns, the leftmost in lane 0.
import { Move, Plane } from '../src/kernel/layout';
import { Slot } from '../src/kernel/slots';
import { wordOf } from './memory';

const LANES = 4;

@inline function or(a: v128, b: v128): v128 { return v128.or(a, b); }
@inline function and(a: v128, b: v128): v128 { return v128.and(a, b); }
/** What each cell sees `rows` above it, below it, or one and two columns to its right. */
@inline function above(plane: v128, rows: i32): v128 { return i32x4.shr_u(plane, rows); }
@inline function below(plane: v128, rows: i32): v128 { return i32x4.shl(plane, rows); }
@inline function oneRight(here: v128, next: v128): v128 { return i32x4.shuffle(here, next, 1, 2, 3, 4); }
@inline function twoRight(here: v128, next: v128): v128 { return i32x4.shuffle(here, next, 2, 3, 4, 5); }
@inline function oneLeft(previous: v128, here: v128): v128 { return i32x4.shuffle(previous, here, 3, 4, 5, 6); }
@inline function twoLeft(previous: v128, here: v128): v128 { return i32x4.shuffle(previous, here, 2, 3, 4, 5); }

@inline function countCells(plane: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(plane, 0)) + popcnt(i64x2.extract_lane(plane, 1)));
}

@inline function readSlot(slot: i32, x: i32): v128 { return v128.load((slot + x) << 2); }
@inline function writeSlot(slot: i32, x: i32, plane: v128): void { v128.store((slot + x) << 2, plane); }

@inline function onBoard(x: i32, width: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width - x));
}

/** Turns the board's columns on their side, into the four Planes slots, with zeros past the right edge. */
@inline function gatherColors(width: i32, stride: i32): void {
  let x = 0;
  for (; x < width; x += LANES) {
    const first = v128.load(wordOf(x, stride, Plane.Color0));
    const second = v128.load(wordOf(x + 1, stride, Plane.Color0));
    const third = v128.load(wordOf(x + 2, stride, Plane.Color0));
    const fourth = v128.load(wordOf(x + 3, stride, Plane.Color0));
    const lowLeft = i32x4.shuffle(first, second, 0, 4, 1, 5);
    const lowRight = i32x4.shuffle(third, fourth, 0, 4, 1, 5);
    const highLeft = i32x4.shuffle(first, second, 2, 6, 3, 7);
    const highRight = i32x4.shuffle(third, fourth, 2, 6, 3, 7);
    writeSlot(Slot.Color0, x, i64x2.shuffle(lowLeft, lowRight, 0, 2));
    writeSlot(Slot.Color1, x, i64x2.shuffle(lowLeft, lowRight, 1, 3));
    writeSlot(Slot.Color2, x, i64x2.shuffle(highLeft, highRight, 0, 2));
    writeSlot(Slot.Colored, x, and(i64x2.shuffle(highLeft, highRight, 1, 3), onBoard(x, width)));
  }
  writeSlot(Slot.Colored, x, i32x4.splat(0));
}

/** One of the optional planes; all zero if its offset is. */
@inline function gatherPlane(x: i32, width: i32, stride: i32, plane: i32): v128 {
  if (plane === 0) return i32x4.splat(0);
  let lanes = v128.load32_zero(wordOf(x, stride, plane));
  lanes = v128.load32_lane(wordOf(x + 1, stride, plane), lanes, 1);
  lanes = v128.load32_lane(wordOf(x + 2, stride, plane), lanes, 2);
  lanes = v128.load32_lane(wordOf(x + 3, stride, plane), lanes, 3);
  return and(lanes, onBoard(x, width));
}

/** Two cells match where both have a colour and no colour plane differs. */
@inline function matching(x: i32, other0: v128, other1: v128, other2: v128, otherColored: v128): v128 {
  const differs = or(
    or(v128.xor(readSlot(Slot.Color0, x), other0), v128.xor(readSlot(Slot.Color1, x), other1)),
    v128.xor(readSlot(Slot.Color2, x), other2),
  );
  return v128.andnot(and(readSlot(Slot.Colored, x), otherColored), differs);
}

@inline function sameAbove(x: i32, rows: i32): v128 {
  return matching(
    x,
    above(readSlot(Slot.Color0, x), rows),
    above(readSlot(Slot.Color1, x), rows),
    above(readSlot(Slot.Color2, x), rows),
    above(readSlot(Slot.Colored, x), rows),
  );
}

@inline function rightOf(slot: i32, x: i32): v128 { return oneRight(readSlot(slot, x), readSlot(slot, x + LANES)); }
@inline function farRightOf(slot: i32, x: i32): v128 { return twoRight(readSlot(slot, x), readSlot(slot, x + LANES)); }

@inline function sameFarRight(x: i32): v128 {
  return matching(x, farRightOf(Slot.Color0, x), farRightOf(Slot.Color1, x), farRightOf(Slot.Color2, x), farRightOf(Slot.Colored, x));
}

/**
 * Fills the Hit slot with the cells of runs, sets Windows and RunCells, and returns a bit for each column with any.
 * Two equalities in a row are a run:
 *
 *     column      R R R G      (bit 0 first)
 *     same above  1 1 0 0
 *     upward      1 0 0 0      both it and the cell above
 */
export function findRuns(width: i32, stride: i32): i32 {
  gatherColors(width, stride);
  let previousRightward = i32x4.splat(0);
  let columns = 0;
  let windows = 0;
  let cells = 0;
  for (let x = 0; x < width; x += LANES) {
    const up = sameAbove(x, 1);
    const right = matching(x, rightOf(Slot.Color0, x), rightOf(Slot.Color1, x), rightOf(Slot.Color2, x), rightOf(Slot.Colored, x));
    const upward = and(up, above(up, 1));
    const rightward = and(right, sameFarRight(x));
    const hit = or(
      or(upward, or(below(upward, 1), below(upward, 2))),
      or(rightward, or(oneLeft(previousRightward, rightward), twoLeft(previousRightward, rightward))),
    );
    writeSlot(Slot.Hit, x, hit);
    windows += countCells(upward) + countCells(rightward);
    cells += countCells(hit);
    columns |= i32x4.bitmask(i32x4.gt_s(hit, i32x4.splat(0))) << x;
    previousRightward = rightward;
  }
  store<i32>(Slot.Windows << 2, windows);
  store<i32>(Slot.RunCells << 2, cells);
  return columns;
}

/** Stores, for every cell, whether it matches each of six nearby ones. The groups on either side are zero. */
@inline function compareNeighbours(width: i32, stride: i32, markedAt: i32, fixedAt: i32): void {
  gatherColors(width, stride);
  let x = 0;
  for (; x < width; x += LANES) {
    const right0 = rightOf(Slot.Color0, x);
    const right1 = rightOf(Slot.Color1, x);
    const right2 = rightOf(Slot.Color2, x);
    const rightColored = rightOf(Slot.Colored, x);
    writeSlot(Slot.SameUp, x, sameAbove(x, 1));
    writeSlot(Slot.SameTwoUp, x, sameAbove(x, 2));
    writeSlot(Slot.SameRight, x, matching(x, right0, right1, right2, rightColored));
    writeSlot(Slot.SameTwoRight, x, sameFarRight(x));
    writeSlot(Slot.SameUpRight, x, matching(x, above(right0, 1), above(right1, 1), above(right2, 1), above(rightColored, 1)));
    writeSlot(Slot.SameDownRight, x, matching(x, below(right0, 1), below(right1, 1), below(right2, 1), below(rightColored, 1)));
    const marked = gatherPlane(x, width, stride, markedAt);
    writeSlot(Slot.Marked, x, marked);
    writeSlot(Slot.Loose, x, v128.andnot(or(readSlot(Slot.Colored, x), marked), gatherPlane(x, width, stride, fixedAt)));
  }
  writeSlot(Slot.SameUp, x, i32x4.splat(0));
  writeSlot(Slot.SameRight, x, i32x4.splat(0));
  writeSlot(Slot.Marked, x, i32x4.splat(0));
  writeSlot(Slot.Loose, x, i32x4.splat(0));
}

/**
 * A gem that moves one cell makes a run with the two cells ahead of it, or with those on its new flanks:
 *
 *           a          ahead        c and d have its colour
 *           b          one side     b, and a like b
 *        >  .  c  d    other side   e, and f like e
 *           e          between      b and e
 *           f
 *
 * With `beyondThree`, only where it does so in two ways at once: a 4, a 5, an L or a T.
 */
@inline function makesRun(beyondThree: bool, ahead: v128, side: v128, sidePair: v128, other: v128, otherPair: v128): v128 {
  const flank = or(and(side, sidePair), and(other, otherPair));
  const between = and(side, other);
  return beyondThree ? or(and(flank, between), and(ahead, or(flank, between))) : or(ahead, or(flank, between));
}

@inline function leftOf(slot: i32, x: i32): v128 { return oneLeft(readSlot(slot, x - LANES), readSlot(slot, x)); }

/** Writes the swaps to `slot`, across and upward for each column in turn, and returns how many there are. */
@inline function writeSwaps(slot: i32, width: i32, beyondThree: bool, onlyLoose: bool): i32 {
  let count = 0;
  for (let x = 0; x < width; x += LANES) {
    const up = readSlot(Slot.SameUp, x);
    const twoUp = readSlot(Slot.SameTwoUp, x);
    const upRight = readSlot(Slot.SameUpRight, x);
    const downRight = readSlot(Slot.SameDownRight, x);
    const nextUp = rightOf(Slot.SameUp, x);
    const rightPair = rightOf(Slot.SameRight, x);
    const leftPair = twoLeft(readSlot(Slot.SameRight, x - LANES), readSlot(Slot.SameRight, x));
    const aheadRight = and(readSlot(Slot.SameTwoRight, x), farRightOf(Slot.SameRight, x));
    const aheadLeft = and(leftOf(Slot.SameTwoRight, x), leftPair);
    const upLeft = above(leftOf(Slot.SameDownRight, x), 1);
    let across = or(
      makesRun(beyondThree, aheadRight, upRight, above(nextUp, 1), downRight, below(nextUp, 2)),
      makesRun(beyondThree, aheadLeft, above(downRight, 1), above(up, 1), below(upRight, 1), below(up, 2)),
    );
    let upward = or(
      makesRun(beyondThree, and(twoUp, above(up, 2)), upRight, above(rightPair, 1), upLeft, above(leftPair, 1)),
      makesRun(beyondThree, and(below(twoUp, 1), below(up, 2)), above(downRight, 1), rightPair, leftOf(Slot.SameUpRight, x), leftPair),
    );
    if (onlyLoose) {
      const loose = readSlot(Slot.Loose, x);
      across = and(across, and(loose, rightOf(Slot.Loose, x)));
      upward = and(upward, and(loose, above(loose, 1)));
    }
    writeSlot(slot, 2 * x, i32x4.shuffle(across, upward, 0, 4, 1, 5));
    writeSlot(slot, 2 * x + LANES, i32x4.shuffle(across, upward, 2, 6, 3, 7));
    count += countCells(across) + countCells(upward);
  }
  return count;
}

/** A combo takes two specials side by side, or a rainbow, which like an ingredient has no colour. */
@inline function mayHaveCombo(width: i32): bool {
  let found = i32x4.splat(0);
  for (let x = 0; x < width; x += LANES) {
    const marked = readSlot(Slot.Marked, x);
    const paired = and(marked, or(above(marked, 1), rightOf(Slot.Marked, x)));
    found = or(found, or(paired, v128.andnot(marked, readSlot(Slot.Colored, x))));
  }
  return v128.any_true(found);
}

/** Fills the Swaps slot for a board with no run, sets MayHaveCombo, and returns how many swaps there are. */
export function findSwaps(width: i32, stride: i32, markedAt: i32, fixedAt: i32, onlyLoose: bool): i32 {
  compareNeighbours(width, stride, markedAt, fixedAt);
  store<i32>(Slot.MayHaveCombo << 2, markedAt !== 0 && mayHaveCombo(width) ? 1 : 0);
  return writeSwaps(Slot.Swaps, width, false, onlyLoose);
}

@inline function countLowTwice(plane: v128, lowHalf: v128): i32 {
  return countCells(plane) + countCells(and(plane, lowHalf));
}

/** After `findSwaps`: counts pairs of like gems and low swaps, fills the BigSwaps slot, and returns how many those are. */
export function surveySwaps(width: i32, lowRows: i32): i32 {
  const lowHalf = i32x4.splat(lowRows);
  let rowPairs = 0;
  let columnPairs = 0;
  let nearPairs = 0;
  for (let x = 0; x < width; x += LANES) {
    rowPairs += countLowTwice(readSlot(Slot.SameRight, x), lowHalf);
    columnPairs += countLowTwice(readSlot(Slot.SameUp, x), lowHalf);
    nearPairs += countLowTwice(or(readSlot(Slot.SameUpRight, x), readSlot(Slot.SameTwoRight, x)), lowHalf);
    nearPairs += countLowTwice(readSlot(Slot.SameDownRight, x), lowHalf);
  }
  let lowSwaps = 0;
  for (let word = 0; word < 2 * width; word += 2) {
    lowSwaps += <i32>popcnt(load<u64>((Slot.Swaps + word) << 2) & i64x2.extract_lane(lowHalf, 0));
  }
  store<i32>(Slot.RowPairs << 2, rowPairs);
  store<i32>(Slot.ColumnPairs << 2, columnPairs);
  store<i32>(Slot.NearPairs << 2, nearPairs);
  store<i32>(Slot.LowSwaps << 2, lowSwaps);
  return writeSwaps(Slot.BigSwaps, width, true, false);
}

@inline function writeLowestMove(index: i32, x: i32, swaps: u64): u64 {
  const bit = <i32>ctz(swaps);
  store<i32>((Slot.Moves + index) << 2, (x << Move.XShift) | ((bit & 31) << Move.YShift) | ((bit >> 5) * Move.Vertical));
  return swaps & (swaps - 1);
}

/** Turns the Swaps slot into a list in the Moves slot, and returns its length. */
export function listSwaps(width: i32): i32 {
  let count = 0;
  for (let x = 0; x < width; x++) {
    const swaps = load<u64>((Slot.Swaps + 2 * x) << 2);
    // Few columns have more than three. Writing that many regardless spares branches that cannot be predicted.
    let rest = writeLowestMove(count + 2, x, writeLowestMove(count + 1, x, writeLowestMove(count, x, swaps)));
    for (let index = count + 3; rest !== 0; index++) rest = writeLowestMove(index, x, rest);
    count += <i32>popcnt(swaps);
  }
  return count;
}
