import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const litBombs: Mechanic = {
  // One that outlasts its move leaves the board unstable, which puts every column in the next footprint.
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: false,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.DoubleBombs),
};

export function installLitBombs(tables: Tables, { level }: Plan): void {
  if (!level.rules.doubleBombs) return;
  tables.enable(Feature.DoubleBombs);
  tables.set(Setting.LitBombs, tables.takePlanes(1, Layer.Loose, true));
}
