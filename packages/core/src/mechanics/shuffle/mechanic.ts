import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';

export function installShuffles(tables: Tables, { level }: Plan): void {
  tables.enable(Feature.Shuffles, level.rules.shuffle);
}
