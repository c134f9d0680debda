import { codeOf } from '../../compile/codes.js';
import { bitsToHold, cellOf, Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const jelly: Mechanic = {
  name: 'jelly',
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.jelly !== null,
  install(tables, { level, cells }) {
    const layers = cells.map(({ at }) => level.jelly?.[at.row][at.column] ?? 0);
    const planes = bitsToHold(Math.max(0, ...layers));
    const first = tables.takePlanes(planes, Layer.Floor);
    tables.enable(Feature.Jelly);
    tables.enable(Feature.BareJelly, level.rules.blastsHitBareJelly);
    tables.set(Setting.Jelly, first);
    tables.set(Setting.JellyPlanes, planes);
    for (const [index, { at }] of cells.entries()) tables.drawing.push([cellOf(at), codeOf(0, first, layers[index])]);
  },
};
