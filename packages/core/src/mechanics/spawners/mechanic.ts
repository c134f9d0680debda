import { cellOf } from '../../compile/cells.js';
import { encodeTile } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { bitsToHold } from '../../compile/tables.js';
import { Chance } from '../../engine/chance.js';
import { Code } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { tileIn } from '../../level/drawing.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const spawners: Mechanic = {
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: false,
    clearsOnlyRuns: false,
    choosesNothing: false,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Spawners),
};

export function installSpawners(tables: Tables, { level, flow }: Plan): void {
  const records = level.spawners.map(({ piece, at, every, min, max, total, share }) => {
    const tile = tileIn(level, piece);
    const code = encodeTile(tables, tile);
    const watched = flow.chutes.filter(({ cells }) => at?.some((each) => cellOf(each) === cellOf(cells[0])) ?? true);
    return [
      code,
      tile.kind === 'random',
      tables.addTablePlane(watched.flatMap(({ cells }) => cells)),
      (code >> Code.TagShift) & Code.PlaneMask,
      code & Code.Special ? code >> Code.NumberShift : -1,
      min,
      max ?? 2 ** 30,
      every ?? 0,
      Math.round(share * 2 ** Chance.DrawBits),
      tables.takeWords([total ?? -1], bitsToHold(total ?? 0)),
      tables.takeWords([0], bitsToHold(every ?? 0)),
    ];
  });
  tables.enable(Feature.Spawners, records.length > 0);
  tables.addList(Setting.Spawners, records);
}
