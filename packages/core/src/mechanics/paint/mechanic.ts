import { cellOf } from '../../compile/cells.js';
import { codeOf } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installPaint(tables: Tables, { level, cells, things }: Plan): void {
  if (!level.paint && !things.some(({ kind }) => kind === 'paint')) return;
  const plane = tables.takePlanes(1, Layer.Floor);
  tables.enable(Feature.Paint);
  tables.set(Setting.Paint, plane);
  for (const { at } of cells) if (level.paint?.[at.row][at.column]) tables.drawing.push([cellOf(at), codeOf(plane)]);
}
