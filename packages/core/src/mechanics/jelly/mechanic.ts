import { cellOf } from '../../compile/cells.js';
import { codeOf } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installJelly(tables: Tables, { level, cells, things }: Plan): void {
  const isMade = things.some(({ kind }) => kind === 'jelly');
  if (!level.jelly && !isMade) return;
  const layers = cells.map(({ at }) => level.jelly?.[at.row][at.column] ?? 0);
  const planes = bitsToHold(Math.max(Number(isMade), ...layers));
  const first = tables.takePlanes(planes, Layer.Floor);
  tables.enable(Feature.Jelly);
  tables.enable(Feature.BareJelly, level.rules.blastsHitBareJelly);
  tables.set(Setting.Jelly, first);
  tables.set(Setting.JellyPlanes, planes);
  for (const [index, { at }] of cells.entries()) tables.drawing.push([cellOf(at), codeOf(0, first, layers[index])]);
}
