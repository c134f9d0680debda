import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const shuffles: Mechanic = {
  // A move that leaves a dead board has every column in its footprint.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Shuffles),
};

export function installShuffles(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Shuffles, level.rules.shuffle);
}
