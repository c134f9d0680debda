import { Feature, Row, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const spreading: Mechanic = {
  name: 'spreading',
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: false,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level, blockers }) => blockers.some(({ name }) => level.rules.blockers[name].spreads),
  install(tables, { level }) {
    const table = level.rules.blockers;
    const grown = Object.keys(table).filter((name) => tables.rows.some((row) => table[row.name].spreads === name));
    const recordOf = (name: string): number =>
      tables.get(Setting.Rows) + Row.Size * tables.rows.findIndex((row) => row.name === name);
    tables.enable(Feature.Spreading);
    tables.addList(Setting.Growths, [grown.map(recordOf)]);
  },
};
