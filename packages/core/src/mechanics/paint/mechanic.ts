import { codeOf } from '../../compile/codes.js';
import { cellOf, Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const paint: Mechanic = {
  name: 'paint',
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
  isUsed: ({ level }) => level.paint !== null,
  install(tables, { level, cells }) {
    const plane = tables.takePlanes(1, Layer.Floor);
    tables.enable(Feature.Paint);
    tables.set(Setting.Paint, plane);
    for (const { at } of cells) if (level.paint?.[at.row][at.column]) tables.drawing.push([cellOf(at), codeOf(plane)]);
  },
};
