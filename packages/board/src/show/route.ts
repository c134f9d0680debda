import type { Position, Swap } from '@gemfall/core';
import { clamp, mix } from '../stage/easing.js';
import { between, type Pose } from '../stage/motions.js';

/** A way across the board that may jump, as through a portal. */
export interface Route {
  /** In cells, jumps aside. */
  readonly length: number;
  /** The place after a share of the way, and how far along its stretch it is. What jumps shrinks away and grows again. */
  readonly at: (share: number) => Pose & { readonly stretch: number };
}

const lengthOf = ({ from, to }: Swap): number => Math.hypot(to.row - from.row, to.column - from.column);

/** Straight stretches, with a jump between each and the next. */
export function routeAlong(stretches: readonly Swap[]): Route {
  const lengths = stretches.map(lengthOf);
  const length = lengths.reduce((sum, part) => sum + part, 0);
  const last = stretches.length - 1;
  return {
    length,
    at(share) {
      let [stretch, gone] = [0, share * length];
      while (stretch < last && gone > lengths[stretch]) gone -= lengths[stretch++];
      const toJump = Math.min(stretch > 0 ? gone : 1, stretch < last ? lengths[stretch] - gone : 1);
      const { from, to } = stretches[stretch];
      return { ...between(from, to, gone / (lengths[stretch] || 1)), scale: mix(0.15, 1, clamp(2 * toJump)), stretch };
    },
  };
}

/** A fall, which leaves by the bottom of each portal's start and comes in at the top of its end. */
export function fallRoute(from: Position, to: Position, via: readonly Swap[] = []): Route {
  const starts = [from, ...via.map(({ to: { row, column } }) => ({ row: row - 0.5, column }))];
  const ends = [...via.map(({ from: { row, column } }) => ({ row: row + 0.5, column })), to];
  return routeAlong(starts.map((start, index) => ({ from: start, to: ends[index] })));
}
