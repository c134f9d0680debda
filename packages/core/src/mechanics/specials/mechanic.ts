import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';

export function installTaps(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Taps, level.rules.tapToFire);
}
