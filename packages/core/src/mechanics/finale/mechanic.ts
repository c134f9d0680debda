import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const finale: Mechanic = {
  // It follows the win, so it changes nothing that a search for one relies on.
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: false,
  },
  isUsed: hasFeature(Feature.Finale),
};

export function installFinale(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Finale, level.rules.finale && level.goals.length > 0);
}
