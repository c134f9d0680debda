import { cellOf } from '../../compile/tables.js';
import { rowsIn, stretchesOf } from '../../compile/topology.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const portals: Mechanic = {
  name: 'portals',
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
  isUsed: ({ level }) => level.portals.length > 0,
  install(tables, plan) {
    const records = plan.flow.chutes.flatMap((chute) => {
      const stretches = stretchesOf(plan, chute);
      return stretches.slice(1).map(([end], index) => {
        const before = stretches[index];
        return [cellOf(before[before.length - 1]), cellOf(end), rowsIn(before)];
      });
    });
    tables.enable(Feature.Portals);
    tables.addList(Setting.Portals, records);
  },
};
