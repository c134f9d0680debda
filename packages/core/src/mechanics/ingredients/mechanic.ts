import type { Plan } from '../../compile/plan.js';
import { cellOf, Layer, type Tables } from '../../compile/tables.js';
import { Cell, Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

/** For the guess at a goal's distance. From a chute with no exit, an ingredient has to be moved sideways as well. */
function measureWaysOut(tables: Tables, { level, flow }: Plan): void {
  const exits = new Set(flow.exits.map(cellOf));
  const ways: number[] = new Array(level.width * Cell.Right).fill(0);
  for (const { cells } of flow.chutes) {
    let way = 0;
    for (const at of cells.toReversed()) {
      way = exits.has(cellOf(at)) ? 1 : way && way + 1;
      ways[cellOf(at)] = way;
    }
  }
  const served = flow.chutes.flatMap(({ cells }) => cells).filter((at) => ways[cellOf(at)] > 0);
  const longest = Math.max(level.height, ...ways);
  for (const at of flow.chutes.flatMap(({ cells }) => cells).filter((each) => ways[cellOf(each)] === 0)) {
    const detours = served.map(
      (to) => ways[cellOf(to)] + 3 * Math.abs(to.column - at.column) + 2 * Math.abs(to.row - at.row),
    );
    ways[cellOf(at)] = Math.min(2 * longest, ...detours);
  }
  tables.set(Setting.WaysOut, tables.addRecord(ways));
  tables.set(Setting.LongestWayOut, longest);
}

export const ingredients: Mechanic = {
  name: 'ingredients',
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
  isUsed: ({ level, tiles }) =>
    tiles.some(({ kind }) => kind === 'ingredient') || level.goals.some(({ type }) => type === 'ingredients'),
  install(tables, plan) {
    tables.enable(Feature.Ingredients);
    tables.set(Setting.Ingredients, tables.takePlanes(1, Layer.Loose, true));
    tables.mark(Plane.Exits, plan.flow.exits);
    measureWaysOut(tables, plan);
  },
};

/** Exits elsewhere than at the bottom of each column. */
export const exits: Mechanic = {
  name: 'exits',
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
  isUsed: ({ level }) => level.exits !== null,
};
