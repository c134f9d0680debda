import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { PieceParts } from '../../level/tile.js';

export function installCountdowns(tables: Tables, { things }: Plan): void {
  const planes = bitsToHold(Math.max(0, ...things.map((thing) => (thing as PieceParts).countdown ?? 0)));
  if (planes === 0) return;
  tables.enable(Feature.Countdowns);
  tables.set(Setting.Countdowns, tables.takePlanes(1 + planes, Layer.Loose));
  tables.set(Setting.CountdownPlanes, planes);
}
