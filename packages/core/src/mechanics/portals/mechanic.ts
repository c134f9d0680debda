import { cellOf } from '../../compile/cells.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { rowsIn, stretchesOf } from '../../compile/topology.js';
import { Feature, Setting } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const portals: Mechanic = {
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Portals),
};

export function installPortals(tables: Tables, plan: Plan): void {
  if (plan.level.portals.length === 0) return;
  const records = plan.flow.chutes.flatMap((chute) => {
    const stretches = stretchesOf(plan, chute);
    return stretches.slice(1).map(([end], index) => {
      const before = stretches[index];
      return [cellOf(before[before.length - 1]), cellOf(end), rowsIn(before)];
    });
  });
  tables.enable(Feature.Portals);
  tables.addList(Setting.Portals, records);
}
