import { cellOf } from '../../compile/cells.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { rowsIn, stretchesOf } from '../../compile/topology.js';
import { Feature, Setting, Supply } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const refills: Mechanic = {
  // Each source has a stream of its own.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ supply }) => supply[Supply.Endless] !== 0 || supply.subarray(Supply.Pieces).some(Boolean),
};

export function installRefills(tables: Tables, plan: Plan): void {
  const fed = plan.flow.chutes.filter(({ hasSource }) => hasSource);
  const lower = fed.filter(({ cells }, index) => fed[index - 1]?.cells[0].column === cells[0].column);
  if (lower.length === 0 || plan.level.refill.source !== 'random') return;
  tables.enable(Feature.ExtraSources);
  tables.addList(
    Setting.ExtraSources,
    lower.map((chute) => [cellOf(chute.cells[0]), rowsIn(stretchesOf(plan, chute)[0]), tables.takeWords([0], 32)]),
  );
}

/** Sources elsewhere than at the top of each column. */
export const sources: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.sources !== null,
};
