import type { Level } from '@gemfall/core';

export const LEVERS = ['colors', 'weights', 'layers', 'spawners'] as const;
export type LeverName = (typeof LEVERS)[number];

/** One thing about a level, besides its limit and counts, that can be turned up or down in steps. */
export interface Lever {
  /** How much a step changes the level, where a limit a tenth longer is 0.1. */
  readonly cost: number;
  /** Null if it cannot go that far. Whether up is harder is found by playing. */
  turn(level: Level, steps: number): Level | null;
  describe(before: Level, after: Level): string;
}
