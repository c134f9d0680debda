import { cellOf } from '../../compile/cells.js';
import { codeOf } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Layer } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const paint: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Paint),
};

export function installPaint(tables: Tables, { level, cells }: Plan): void {
  if (!level.paint) return;
  const plane = tables.takePlanes(1, Layer.Floor);
  tables.enable(Feature.Paint);
  tables.set(Setting.Paint, plane);
  for (const { at } of cells) if (level.paint[at.row][at.column]) tables.drawing.push([cellOf(at), codeOf(plane)]);
}
