import { Feature } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const finale: Mechanic = {
  name: 'finale',
  // It follows the win, so it changes nothing that a search for one relies on.
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: false,
  },
  isUsed: ({ level }) => level.rules.finale && level.goals.length > 0,
  install(tables) {
    tables.enable(Feature.Finale);
  },
};
