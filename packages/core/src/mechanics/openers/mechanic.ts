import type { Fields, Tables } from '../../compile/tables.js';
import { Obstacle } from '../../engine/tables.js';
import type { Opener } from '../../rules/tables.js';
import { Counter } from './record.js';

/** The Counter that counts for an `opensBy`, or 0 for none. `compileGoals` lists its goal. */
export function counterFor(tables: Tables, opener?: Opener | null): number {
  if (!opener) return 0;
  const known = tables.counters.find((counter) => JSON.stringify(counter.opener) === JSON.stringify(opener));
  if (known) return known.at;
  const fields: Fields<Counter, Counter.Size> = { [Counter.Left]: 0, [Counter.Gained]: 0 };
  const at = tables.addRecord(fields);
  tables.counters.push({ opener, at });
  tables.enableObstacle(Obstacle.Openers);
  return at;
}
