import { cellOf } from '../../compile/cells.js';
import { codeOf } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';

export function installJelly(tables: Tables, { level, cells }: Plan): void {
  const { jelly } = level;
  if (!jelly) return;
  const layers = cells.map(({ at }) => jelly[at.row][at.column]);
  const planes = bitsToHold(Math.max(0, ...layers));
  const first = tables.takePlanes(planes, Layer.Floor);
  tables.enable(Feature.Jelly);
  tables.enable(Feature.BareJelly, level.rules.blastsHitBareJelly);
  tables.set(Setting.Jelly, first);
  tables.set(Setting.JellyPlanes, planes);
  for (const [index, { at }] of cells.entries()) tables.drawing.push([cellOf(at), codeOf(0, first, layers[index])]);
}
