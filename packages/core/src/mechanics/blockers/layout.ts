// Where a state keeps each row that a level can hold.

import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer, type Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import type { Place as RowPlace } from '../../rules/tables.js';

export const isStacked = ({ cells, level }: Plan): boolean =>
  cells.some(({ stack }) => stack.filter(({ name }) => level.rules.blockers[name].place === 'cover').length > 1);

/** Gives each row of a place a plane. They share those that count further layers, unless they can share a cell. */
function layOut(tables: Tables, plan: Plan, place: RowPlace, layer: Layer, takePlacePlane: () => number): void {
  const rows = plan.blockers.filter(({ name }) => plan.level.rules.blockers[name].place === place);
  if (rows.length === 0) return;
  const sides = place === 'edge' ? 2 : 1;
  const placePlane = takePlacePlane();
  for (const sharing of place === 'cover' && isStacked(plan) ? rows.map((row) => [row]) : [rows]) {
    const layerPlanes = bitsToHold(Math.max(...sharing.map(({ layers }) => layers)) - 1);
    const layersAt = tables.takePlanes(sides * layerPlanes, layer, layer === Layer.Loose);
    for (const { name } of sharing)
      tables.rows.push({ name, place, plane: tables.takePlanes(sides, layer), layersAt, layerPlanes, placePlane });
  }
}

export function layOutRows(tables: Tables, plan: Plan): void {
  const take = (setting: Setting, layer: Layer): number => {
    tables.set(setting, tables.takePlanes(1, layer));
    return tables.get(setting);
  };
  const hiding = plan.blockers.map(({ name }) => plan.level.rules.blockers[name]).filter(({ hides }) => hides);
  const veilsFall = hiding.some(({ place }) => place === 'coat');
  layOut(tables, plan, 'loose', Layer.Loose, () => Plane.Inert);
  layOut(tables, plan, 'coat', Layer.Loose, () => take(Setting.Coated, Layer.Loose));
  if (hiding.length > 0) take(Setting.Veiled, veilsFall ? Layer.Loose : Layer.Content);
  layOut(tables, plan, 'fixed', Layer.Content, () => Plane.Fixed);
  layOut(tables, plan, 'cover', Layer.Content, () => take(Setting.Covered, Layer.Content));
  layOut(tables, plan, 'edge', Layer.Floor, () => {
    take(Setting.EdgesRight, Layer.Floor);
    return take(Setting.EdgesBelow, Layer.Floor) - 1;
  });
  const order = ['loose', 'fixed', 'coat', 'cover', 'edge'];
  tables.rows.sort((a, b) => order.indexOf(a.place) - order.indexOf(b.place));
}
