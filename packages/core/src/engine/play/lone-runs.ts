// Grouping goes cell by cell, so the runs that it has nothing to say about are taken out first, all at once.
import {
  and,
  any,
  COLUMNS,
  fromAbove,
  fromBelow,
  type int,
  or,
  read,
  readLeft,
  readRight,
  span,
  splat,
  write,
} from '../lanes.js';
import { Plane } from '../state.js';
import { Feature } from '../tables.js';
import { uses } from '../words.js';

/** Leaves in the Spare plane the cells that a run shares with another run or a square. */
function markShared(): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const inRows = or(read(Plane.JoinedRight, x), readLeft(Plane.JoinedRight, x));
    const upright = or(read(Plane.JoinedBelow, x), fromAbove(read(Plane.JoinedBelow, x), 1));
    const tops = or(read(Plane.Anchors, x), readLeft(Plane.Anchors, x));
    write(Plane.Spare, x, and(read(Plane.Runs, x), or(and(inRows, upright), or(tops, fromAbove(tops, 1)))));
  }
}

/**
 * Unjoins each run of three that shares no cell, where such a run earns nothing. Returns whether the runs that are left
 * share none either, and have nothing over them.
 *
 * @inline
 */
export function keepRunsThatCount(): boolean {
  const keepsAll = splat(uses(Feature.RewardsTriples | Feature.ScoresByLength) ? -1 : 0);
  let tangled = splat(0);
  markShared();
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const shared = or(read(Plane.Spare, x), keepsAll);
    const inColumn = read(Plane.ColumnMiddles, x);
    const upright = or(shared, inColumn);
    const beside = or(readLeft(Plane.RowMiddles, x), readRight(Plane.RowMiddles, x));
    const keptInColumn = and(inColumn, or(shared, or(fromAbove(upright, 1), fromBelow(upright, 1))));
    const sharedBeside = or(readLeft(Plane.Spare, x), readRight(Plane.Spare, x));
    write(Plane.Candidates, x, and(read(Plane.RowMiddles, x), or(or(shared, beside), sharedBeside)));
    write(Plane.JoinedBelow, x, or(keptInColumn, fromBelow(keptInColumn, 1)));
    const covered = and(read(Plane.Runs, x), or(read(Plane.Fixed, x), read(Plane.Inert, x)));
    tangled = or(tangled, or(read(Plane.Spare, x), covered));
  }
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.JoinedRight, x, or(read(Plane.Candidates, x), readRight(Plane.Candidates, x)));
  return !any(tangled);
}
