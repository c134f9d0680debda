import { encodeTile } from '../../compile/codes.js';
import { tileIn } from '../../compile/plan.js';
import { bitsToHold, cellOf } from '../../compile/tables.js';
import { Chance } from '../../engine/chance.js';
import { Code } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const spawners: Mechanic = {
  name: 'spawners',
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: false,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: false,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.spawners.length > 0,
  install(tables, { level, flow }) {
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
    tables.enable(Feature.Spawners);
    tables.addList(Setting.Spawners, records);
  },
};
