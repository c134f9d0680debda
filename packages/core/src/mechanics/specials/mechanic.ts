import { Feature } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const specials: Mechanic = {
  name: 'specials',
  // A reward goes leftmost on a tie. A special counts its colour twice (six reds can collect seven) and clears strays.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ specials }) => specials.size > 0,
};

export const taps: Mechanic = {
  name: 'taps',
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.rules.tapToFire,
  install(tables) {
    tables.enable(Feature.Taps);
  },
};
