import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

const longestIn = ({ tiles }: Plan): number =>
  Math.max(0, ...tiles.map((tile) => ('countdown' in tile && tile.countdown) || 0));

export const countdowns: Mechanic = {
  name: 'countdowns',
  // Every move ticks them all.
  guarantees: {
    isLocal: false,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: (plan) => longestIn(plan) > 0,
  install(tables, plan) {
    const planes = bitsToHold(longestIn(plan));
    tables.enable(Feature.Countdowns);
    tables.set(Setting.Countdowns, tables.takePlanes(1 + planes, Layer.Loose));
    tables.set(Setting.CountdownPlanes, planes);
  },
};
