import type { Plan } from '../../compile/plan.js';
import { Layer, type Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { measureWaysOut } from './ways-out.js';

export function installIngredients(tables: Tables, { level, things, flow }: Plan): void {
  if (!things.some(({ kind }) => kind === 'ingredient') && !level.goals.some(({ type }) => type === 'ingredients'))
    return;
  tables.enable(Feature.Ingredients);
  tables.set(Setting.Ingredients, tables.takePlanes(1, Layer.Loose, true));
  tables.mark(Plane.Exits, flow.exits);
  measureWaysOut(tables, level, flow);
}
