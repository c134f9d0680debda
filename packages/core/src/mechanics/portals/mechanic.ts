import { cellOf } from '../../compile/cells.js';
import type { Plan } from '../../compile/plan.js';
import type { Fields, Tables } from '../../compile/tables.js';
import { stretchesOf } from '../../compile/topology.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { Portal } from './record.js';

export function installPortals(tables: Tables, plan: Plan): void {
  const ends = plan.level.portals.map(({ to }) => to);
  if (ends.length === 0) return;
  const records = plan.flow.chutes.flatMap((chute) => {
    const stretches = stretchesOf(plan, chute);
    return stretches.slice(1).map(([end], index): Fields<Portal, Portal.Size> => {
      const before = stretches[index];
      return { [Portal.Start]: cellOf(before[before.length - 1]), [Portal.End]: cellOf(end) };
    });
  });
  tables.enable(Feature.Portals);
  tables.mark(Plane.PortalEnds, ends);
  tables.addList(Setting.Portals, records);
}
