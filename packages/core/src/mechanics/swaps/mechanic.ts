import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const looseSwaps: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.FreeSwaps | Feature.SwapIntoEmpty),
};

export function installLooseSwaps(tables: Tables, { level: { rules } }: Plan): void {
  tables.enable(Feature.FreeSwaps, rules.freeSwaps);
  tables.enable(Feature.SwapIntoEmpty, rules.swapIntoEmpty);
}

/** They are part of the topology, and need no stage. */
export const walls: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.walls.length > 0,
};
