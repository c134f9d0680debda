import { Feature } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const shuffles: Mechanic = {
  name: 'shuffles',
  // A move that leaves a dead board has every column in its footprint.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.rules.shuffle,
  install(tables) {
    tables.enable(Feature.Shuffles);
  },
};
