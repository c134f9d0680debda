import type { BlockerRow, Blockers, Tile } from '@gemfall/core';

// A set of things that a cell may hold is a mask. Specials, countdowns and lit bombs count as gems.
export const EMPTY = 1;
export const GEM = 2;
export const INGREDIENT = 4;
const FIRST_BLOCKER = 8;

export const blockerBit = (blockers: Blockers, name: string): number =>
  FIRST_BLOCKER << Object.keys(blockers).indexOf(name);

/** The mask of the table's rows that pass a test. */
export function blockerBits(blockers: Blockers, passes: (row: Blockers[string]) => unknown): number {
  return Object.values(blockers).reduce(
    (mask, row, index) => (passes(row) ? mask | (FIRST_BLOCKER << index) : mask),
    0,
  );
}

export function contentOf(tile: Tile, blockers: Blockers): number {
  if (tile.kind === 'blocker') return blockerBit(blockers, tile.blocker);
  if (tile.kind === 'hole') return 0;
  return tile.kind === 'empty' ? EMPTY : tile.kind === 'ingredient' ? INGREDIENT : GEM;
}

/** A cell is in a run only while it shows a gem, which it cannot where a blocker fills it or a cover hides it. */
export const usableWays = ({ hitBy, place, hides }: BlockerRow): BlockerRow['hitBy'] =>
  place === 'cover' && !hides ? hitBy : hitBy.filter((way) => way !== 'run');
