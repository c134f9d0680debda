import { Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const litBombs: Mechanic = {
  name: 'litBombs',
  // One that outlasts its move leaves the board unstable, which puts every column in the next footprint.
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
  isUsed: ({ level }) => level.rules.doubleBombs,
  install(tables) {
    tables.enable(Feature.DoubleBombs);
    tables.set(Setting.LitBombs, tables.takePlanes(1, Layer.Loose, true));
  },
};
