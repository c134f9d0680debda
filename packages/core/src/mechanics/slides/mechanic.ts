import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature } from '../../engine/tables.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const slides: Mechanic = {
  // A gap takes from its left first.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Slides),
};

export function installSlides(tables: Tables, { flow, hasFixed }: Plan): void {
  if (flow.slides.length === 0 || !(hasFixed || flow.chutes.some(({ hasSource }) => !hasSource))) return;
  tables.enable(Feature.Slides);
  for (const { from, to } of flow.slides)
    tables.mark(from.column < to.column ? Plane.SlidesFromLeft : Plane.SlidesFromRight, [to]);
}
