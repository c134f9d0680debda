import type { Mechanic } from '../mechanic.js';

/** Shapes that match with no run. Each counts in every reflection. */
export const pictures: Mechanic = {
  name: 'pictures',
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => Object.values(level.rules.shapes).some(({ cells }) => cells),
};
