import type { Plan } from '../../compile/plan.js';
import { Layer, type Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const ingredients: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Ingredients),
};

export function installIngredients(tables: Tables, { level, tiles, flow }: Plan): void {
  if (!tiles.some(({ kind }) => kind === 'ingredient') && !level.goals.some(({ type }) => type === 'ingredients'))
    return;
  tables.enable(Feature.Ingredients);
  tables.set(Setting.Ingredients, tables.takePlanes(1, Layer.Loose, true));
  tables.mark(Plane.Exits, flow.exits);
}

/** Exits elsewhere than at the bottom of each column. */
export const exits: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.exits !== null,
};
