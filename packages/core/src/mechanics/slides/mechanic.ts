import { Plane } from '../../engine/state.js';
import { Feature } from '../../engine/tables.js';
import type { Mechanic } from '../mechanic.js';

export const slides: Mechanic = {
  name: 'slides',
  // A gap takes from its left first.
  guarantees: {
    isLocal: true,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level, flow, blockers }) => {
    const hasFixed = blockers.some(({ name }) => level.rules.blockers[name].place !== 'loose');
    return flow.slides.length > 0 && (hasFixed || flow.chutes.some(({ hasSource }) => !hasSource));
  },
  install(tables, { flow }) {
    tables.enable(Feature.Slides);
    for (const { from, to } of flow.slides)
      tables.mark(from.column < to.column ? Plane.SlidesFromLeft : Plane.SlidesFromRight, [to]);
  },
};
