import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';

export function installLooseSwaps(tables: Tables, { level: { rules } }: Plan): void {
  tables.enable(Feature.FreeSwaps, rules.freeSwaps);
  tables.enable(Feature.SwapIntoEmpty, rules.swapIntoEmpty);
}
