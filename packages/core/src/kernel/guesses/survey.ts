import { Tally } from '../../engine/scratch.js';

/** Counts that describe a board, for evaluating it. */
export interface Survey {
  /** Legal swaps. */
  swaps: number;
  /**
   * Swaps in the board's lower half, and pairs of like gems, which count twice there: side by side, one above the other,
   * and diagonal or one apart.
   */
  lowSwaps: number;
  rowPairs: number;
  columnPairs: number;
  nearPairs: number;
  /** Pairs of goal targets side by side. */
  targetPairs: number;
  empty: number;
  /** Fixed blockers and covers. */
  fixed: number;
  lasers: number;
  /** Bombs, propellers and custom specials. */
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

/** In the order of Count. */
export const SURVEY_KEYS: readonly (keyof Survey)[] = [
  ...(['swaps', 'lowSwaps', 'rowPairs', 'columnPairs', 'nearPairs', 'targetPairs'] as const),
  ...(['empty', 'fixed', 'lasers', 'bombs', 'rainbows', 'specialPairs'] as const),
];

export function readSetUps(heap: Int32Array): SetUps {
  return { four: heap[Tally.Fours], five: heap[Tally.Fives], ell: heap[Tally.Ells], tee: heap[Tally.Tees] };
}
