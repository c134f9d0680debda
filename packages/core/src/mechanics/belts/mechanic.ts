import { cellOf } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const belts: Mechanic = {
  name: 'belts',
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.belts.length > 0,
  install(tables, { level }) {
    tables.enable(Feature.Belts);
    tables.mark(Plane.OnBelts, level.belts.flat());
    tables.addList(
      Setting.Belts,
      level.belts.map((cells) => [cells.length, ...cells.map(cellOf)]),
    );
  },
};
