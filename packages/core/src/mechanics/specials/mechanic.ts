import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const specials: Mechanic = {
  // A reward goes leftmost on a tie. A special counts its colour twice (six reds can collect seven) and clears strays.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: (_, specials) => specials.size > 0,
};

export const taps: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Taps),
};

export function installTaps(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Taps, level.rules.tapToFire);
}
