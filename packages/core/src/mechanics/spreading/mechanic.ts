import { recordOfRow } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installSpreading(tables: Tables, { level }: Plan): void {
  const table = level.rules.blockers;
  const grown = Object.keys(table).filter((name) => tables.rows.some((row) => table[row.name].spreads === name));
  tables.enable(Feature.Spreading, grown.length > 0);
  tables.addList(Setting.Growths, [grown.map((name) => recordOfRow(tables, name))]);
}
