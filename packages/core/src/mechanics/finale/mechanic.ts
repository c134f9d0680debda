import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';

export function installFinale(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Finale, level.rules.finale && level.goals.length > 0);
}
