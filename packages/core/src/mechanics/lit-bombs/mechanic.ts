import type { Plan } from '../../compile/plan.js';
import { Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installLitBombs(tables: Tables, { level }: Plan): void {
  if (!level.rules.doubleBombs) return;
  tables.enable(Feature.DoubleBombs);
  tables.set(Setting.LitBombs, tables.takePlanes(1, Layer.Loose, true));
}
