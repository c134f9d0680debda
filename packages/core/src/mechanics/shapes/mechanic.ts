import type { Mechanic } from '../mechanic.js';

/** Shapes that match with no run. Each counts in every reflection. */
export const pictures: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: false,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => Object.values(level.rules.shapes).some(({ cells }) => cells),
};
