/** How many moves a look-ahead follows further, at each depth. */
export type Shape = readonly number[];

/** From cheap to dear. */
export const SHAPES: readonly Shape[] = [[], [2], [4], [4, 2], [6, 3], [6, 3, 2], [8, 4, 2, 2]];

/** A look-ahead cannot pause, so none may take more than this, which is about ten milliseconds. */
const MOST_EFFORT = 500_000;

export function costOf(widths: Shape, branching: number): number {
  return branching * widths.reduceRight((below, width) => 1 + width * below, 1);
}

/** `effort` is what it takes to play each move of a position once. */
export const isQuick = (widths: Shape, effort: number): boolean => costOf(widths, effort) <= MOST_EFFORT;
