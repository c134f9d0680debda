import { cellOf } from '../../compile/cells.js';
import { encodeThing, recordOfRow } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { bitsToHold, type Fields, type Tables } from '../../compile/tables.js';
import { Chance } from '../../engine/chance.js';
import { Code } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { thingIn } from '../../level/held.js';
import { Spawner } from './record.js';

export function installSpawners(tables: Tables, { level, flow }: Plan): void {
  const records = level.spawners.map(({ piece, at, every, min, max, total, share }): Fields<Spawner, Spawner.Size> => {
    const thing = thingIn(level.rules, piece);
    const code = encodeThing(tables, thing);
    const watched = flow.chutes.filter(({ cells }) => at?.some((each) => cellOf(each) === cellOf(cells[0])) ?? true);
    return {
      [Spawner.Code]: code,
      [Spawner.KeepsColor]: thing.kind === 'random',
      [Spawner.Coat]: thing.kind === 'coat' ? recordOfRow(tables, thing.blocker) : 0,
      [Spawner.Watched]: tables.addTablePlane(watched.flatMap(({ cells }) => cells)),
      [Spawner.Tag]: (code >> Code.TagShift) & Code.PlaneMask,
      [Spawner.Kind]: code & Code.Special ? code >> Code.NumberShift : -1,
      [Spawner.Min]: min,
      [Spawner.Max]: max ?? 2 ** 30,
      [Spawner.Every]: every ?? 0,
      [Spawner.Share]: Math.round(share * 2 ** Chance.DrawBits),
      [Spawner.StockAt]: tables.takeWords([total ?? -1], bitsToHold(total ?? 0)),
      [Spawner.WaitAt]: tables.takeWords([0], bitsToHold(every ?? 0)),
    };
  });
  tables.enable(Feature.Spawners, records.length > 0);
  tables.addList(Setting.Spawners, records);
}
