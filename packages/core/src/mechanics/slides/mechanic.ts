import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature } from '../../engine/tables.js';

export function installSlides(tables: Tables, { flow, hasSlides }: Plan): void {
  if (!hasSlides) return;
  tables.enable(Feature.Slides);
  for (const { from, to } of flow.slides)
    tables.mark(from.column < to.column ? Plane.SlidesFromLeft : Plane.SlidesFromRight, [to]);
}
