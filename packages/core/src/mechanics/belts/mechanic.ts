import { cellOf } from '../../compile/cells.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installBelts(tables: Tables, { level }: Plan): void {
  if (level.belts.length === 0) return;
  tables.enable(Feature.Belts);
  tables.mark(Plane.OnBelts, level.belts.flat());
  tables.addList(
    Setting.Belts,
    level.belts.map((cells) => [cells.length, ...cells.map(cellOf)]),
  );
}
