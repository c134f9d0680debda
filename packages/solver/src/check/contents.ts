import { type BlockerRow, blockersHeld, type Level, type Thing } from '@gemfall/core';

// A set of things that a cell may hold is a mask. Specials, countdowns and lit bombs count as gems.
export const EMPTY = 1;
export const GEM = 2;
export const INGREDIENT = 4;
const FIRST_ROW = 8;

/** Gives a bit to each row that the level can hold. */
export class Contents {
  readonly rows: readonly { readonly name: string; readonly row: BlockerRow; readonly bit: number }[];
  /** A coat is taken to go wherever a gem can, and not to hinder what it holds. */
  readonly coats: number;
  /** What falls and swaps. */
  readonly loose: number;

  constructor(level: Level) {
    const { blockers } = level.rules;
    this.rows = blockersHeld(level).map((name, index) => ({ name, row: blockers[name], bit: FIRST_ROW << index }));
    this.coats = this.maskOf(({ place }) => place === 'coat');
    this.loose = GEM | INGREDIENT | this.coats | this.maskOf(({ place }) => place === 'loose');
  }

  bitOf(name: string): number {
    return this.rows.find((each) => each.name === name)?.bit ?? 0;
  }

  maskOf(passes: (row: BlockerRow) => unknown): number {
    return this.rows.reduce((mask, { row, bit }) => (passes(row) ? mask | bit : mask), 0);
  }

  /** 0 for a hole, jelly and paint. */
  of(thing: Thing): number {
    if ('blocker' in thing) return this.bitOf(thing.blocker);
    if (thing.kind === 'hole' || thing.kind === 'jelly' || thing.kind === 'paint') return 0;
    return thing.kind === 'empty' ? EMPTY : thing.kind === 'ingredient' ? INGREDIENT : GEM;
  }
}

/** A cell is in a run only while it shows a gem, which it cannot where a blocker fills it or a cover hides it. */
export const usableWays = ({ hitBy, place, hides }: BlockerRow): BlockerRow['hitBy'] =>
  hides || place === 'fixed' || place === 'loose' ? hitBy.filter((way) => way !== 'run') : hitBy;

export const specialOf = (thing: Thing): string | undefined => ('special' in thing ? thing.special : undefined);
