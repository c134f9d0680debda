import type { Plan } from '../../compile/plan.js';
import { bitsToHold, type Fields, type Tables } from '../../compile/tables.js';
import { Setting } from '../../engine/tables.js';
import { Patience } from './record.js';

export function installPatience(tables: Tables, { level }: Plan): void {
  const records = tables.rows.flatMap(({ name }, number): Fields<Patience, Patience.Size>[] => {
    const { patience = 1 } = level.rules.blockers[name];
    if (patience === 1) return [];
    const at = tables.takeWords([0], bitsToHold(patience - 1));
    tables.waits.set(name, at);
    return [{ [Patience.Row]: number, [Patience.Moves]: patience, [Patience.WaitedAt]: at }];
  });
  tables.addList(Setting.Patiences, records);
}
