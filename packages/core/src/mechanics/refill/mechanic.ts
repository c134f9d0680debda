import { cellOf } from '../../compile/cells.js';
import type { Plan } from '../../compile/plan.js';
import type { Fields, Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import { Source } from './record.js';

export function installRefills(tables: Tables, plan: Plan): void {
  const fed = plan.flow.chutes.filter(({ hasSource }) => hasSource);
  const lower = fed.filter(({ cells }, index) => fed[index - 1]?.cells[0].column === cells[0].column);
  if (lower.length === 0 || plan.level.refill.source !== 'random') return;
  tables.enable(Feature.ExtraSources);
  tables.addList(
    Setting.ExtraSources,
    lower.map(
      (chute): Fields<Source, Source.Size> => ({
        [Source.Cell]: cellOf(chute.cells[0]),
        [Source.CursorAt]: tables.takeWords([0], 32),
      }),
    ),
  );
}
