import { Feature } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const looseSwaps: Mechanic = {
  name: 'looseSwaps',
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level: { rules } }) => rules.freeSwaps || rules.swapIntoEmpty,
  install(tables, { level: { rules } }) {
    tables.enable(Feature.FreeSwaps, rules.freeSwaps);
    tables.enable(Feature.SwapIntoEmpty, rules.swapIntoEmpty);
  },
};

/** They are part of the topology, and need no stage. */
export const walls: Mechanic = {
  name: 'walls',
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
  isUsed: ({ level }) => level.walls.length > 0,
};
