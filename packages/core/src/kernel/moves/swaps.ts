// Finds every swap that makes a run of three from six equalities between nearby cells, with no trial swaps.
import { countBits } from '../bits.js';
import { Head, Plane } from '../layout.js';
import type { Machine } from '../machine.js';

/** For each column, the cells with the same colour as the cell at this offset. */
const enum Same {
  Up,
  TwoUp,
  Right,
  TwoRight,
  UpRight,
  DownRight,
  Size = 8,
  /** Two columns of zeros stand on either side of the board. */
  Origin = 16,
}

/** Swaps by their left or lower cell, a word per column from each offset. */
export const enum Swaps {
  Across = 0,
  Upward = 32,
}

const same = new Int32Array(32 * Same.Size);
export const swaps: Int32Array = new Int32Array(64);

/** Walks from right to left, so that each column's right-hand neighbours are at hand, and zero at the edge. */
function compareNeighbours(m: Machine, s: Int32Array): void {
  const { width, stride } = m;
  let next0 = 0;
  let next1 = 0;
  let next2 = 0;
  let nextColored = 0;
  let far0 = 0;
  let far1 = 0;
  let far2 = 0;
  let farColored = 0;
  const end = Same.Origin + (width & 31) * Same.Size;
  same[end + Same.Up] = same[end + Same.Right] = same[end + Same.Size + Same.Right] = 0;
  for (let x = width - 1; x >= 0; x--) {
    const at = (Head.Size + Math.imul(x, stride)) | 0;
    const out = Same.Origin + (x & 31) * Same.Size;
    const color0 = s[at];
    const color1 = s[(at + Plane.Color1) | 0];
    const color2 = s[(at + Plane.Color2) | 0];
    const colored = s[(at + Plane.Colored) | 0];
    same[out + Same.Up] =
      ~((color0 ^ (color0 >> 1)) | (color1 ^ (color1 >> 1)) | (color2 ^ (color2 >> 1))) & colored & (colored >> 1);
    same[out + Same.TwoUp] =
      ~((color0 ^ (color0 >> 2)) | (color1 ^ (color1 >> 2)) | (color2 ^ (color2 >> 2))) & colored & (colored >> 2);
    same[out + Same.Right] = ~((color0 ^ next0) | (color1 ^ next1) | (color2 ^ next2)) & colored & nextColored;
    same[out + Same.TwoRight] = ~((color0 ^ far0) | (color1 ^ far1) | (color2 ^ far2)) & colored & farColored;
    same[out + Same.UpRight] =
      ~((color0 ^ (next0 >> 1)) | (color1 ^ (next1 >> 1)) | (color2 ^ (next2 >> 1))) & colored & (nextColored >> 1);
    same[out + Same.DownRight] =
      ~((color0 ^ (next0 << 1)) | (color1 ^ (next1 << 1)) | (color2 ^ (next2 << 1))) & colored & (nextColored << 1);
    far0 = next0;
    far1 = next1;
    far2 = next2;
    farColored = nextColored;
    next0 = color0;
    next1 = color1;
    next2 = color2;
    nextColored = colored;
  }
}

/**
 * A gem that moves one cell makes a run with the two cells ahead of it, or with those on its new flanks:
 *
 *           a          ahead        c and d have its colour
 *           b          one side     b, and a like b
 *        >  .  c  d    other side   e, and f like e
 *           e          between      b and e
 *           f
 */
function completesRun(ahead: number, side: number, sidePair: number, other: number, otherPair: number): number {
  return ahead | (side & (sidePair | other)) | (other & otherPair);
}

/** Fills `swaps` with those that would make a run on a board that has none, whether or not the pieces can move. */
export function markTripleSwaps(m: Machine, s: Int32Array): void {
  compareNeighbours(m, s);
  for (let x = 0; x < m.width; x++) {
    const here = Same.Origin + (x & 31) * Same.Size;
    const up = same[here + Same.Up];
    const twoUp = same[here + Same.TwoUp];
    const upRight = same[here + Same.UpRight];
    const downRight = same[here + Same.DownRight];
    const nextUp = same[here + Same.Size + Same.Up];
    const rightPair = same[here + Same.Size + Same.Right];
    const leftPair = same[here - 2 * Same.Size + Same.Right];
    const aheadRight = same[here + Same.TwoRight] & same[here + 2 * Same.Size + Same.Right];
    const aheadLeft = same[here - Same.Size + Same.TwoRight] & leftPair;
    swaps[Swaps.Across + (x & 31)] =
      completesRun(aheadRight, upRight, nextUp >> 1, downRight, nextUp << 2) |
      completesRun(aheadLeft, downRight >> 1, up >> 1, upRight << 1, up << 2);
    swaps[Swaps.Upward + (x & 31)] =
      completesRun(
        twoUp & (up >> 2),
        upRight,
        rightPair >> 1,
        same[here - Same.Size + Same.DownRight] >> 1,
        leftPair >> 1,
      ) |
      completesRun(
        (twoUp << 1) & (up << 2),
        downRight >> 1,
        rightPair,
        same[here - Same.Size + Same.UpRight],
        leftPair,
      );
  }
}

/** Pairs of like gems that are side by side or one apart: the raw material of runs. Follows `markTripleSwaps`. */
export function countNearPairs(m: Machine): number {
  let pairs = 0;
  for (let here: number = Same.Origin; here < Same.Origin + m.width * Same.Size; here += Same.Size) {
    pairs +=
      countBits(same[here + Same.Up] | same[here + Same.TwoUp]) +
      countBits(same[here + Same.Right] | same[here + Same.TwoRight]);
  }
  return pairs;
}
