import fc from 'fast-check';
import { type Surface, startStroke } from '../canvas/strokes.js';
import { type Tool, toolChoice$, toolsFor } from '../canvas/tools.js';
import { resize, withSpawners } from '../draft/changes.js';
import type { Draft } from '../draft/draft.js';
import { markedCells } from '../draft/fittings.js';
import { withoutBlocker } from '../draft/removal.js';
import { withBlocker, withNewBlocker, withPreset } from '../draft/tables.js';

/** Drags a tool through points given as [column, row], whole at a cell's centre. `accept` may refuse a change. */
export function dragged(
  start: Draft,
  brush: Tool['brush'],
  path: readonly (readonly number[])[],
  { mirror = false, accept = (before: Draft, change: (draft: Draft) => Draft) => change(before) } = {},
) {
  let draft = start;
  const surface: Surface = {
    mirror,
    draft: () => draft,
    edit(change) {
      draft = accept(draft, change);
    },
    aim() {},
    pick() {},
  };
  const points = path.map(([column, row]) => ({ row, column }));
  const stroke = startStroke(surface, brush, points[0]);
  for (const point of points) stroke.move(point);
  stroke.end?.(points[points.length - 1]);
  return draft;
}

const side = fc.integer({ min: 1, max: 7 });
const point = fc.tuple(fc.nat(69), fc.nat(69));

/** Drags with any tool of the palette. Those of the Flow group come up half the time. */
export const drags = fc.record({
  tool: fc.nat(999),
  isFlow: fc.boolean(),
  layers: fc.integer({ min: 1, max: 3 }),
  color: fc.constantFrom('red' as const, null),
  mirror: fc.boolean(),
  path: fc.array(point, { minLength: 1, maxLength: 3 }),
});

export function applyDrag(
  draft: Draft,
  { tool, isFlow, path, ...choice }: typeof drags extends fc.Arbitrary<infer Drag> ? Drag : never,
  accept: (before: Draft, change: (draft: Draft) => Draft) => Draft,
) {
  const groups = toolsFor(draft.rules, { ...toolChoice$.value, ...choice });
  const tools = isFlow ? groups.Flow : Object.values(groups).flat();
  const points = path.map(([x, y]) => [((x / 10) % draft.width) - 0.45, ((y / 10) % draft.height) - 0.45]);
  return dragged(draft, tools[tool % tools.length].brush, points, { mirror: choice.mirror, accept });
}

export const resizes = fc.tuple(side, side).map((size) => (draft: Draft) => resize(draft, ...size));

/** Changes from the settings pages that no draft has a reason to refuse. */
export const settingChanges = fc.constantFrom<(draft: Draft) => Draft>(
  (draft) => (draft.rules.blockers.web ? withoutBlocker(draft, 'web') : withNewBlocker(draft, 'web', 'cover')),
  (draft) => (draft.rules.blockers.egg ? withoutBlocker(draft, 'egg') : withNewBlocker(draft, 'egg', 'loose')),
  (draft) => withBlocker(draft, 'crate', { spreads: draft.rules.blockers.egg ? 'egg' : null, color: 'red' }),
  (draft) =>
    withPreset(draft, draft.rules.effects.spark ? 'plain' : draft.rules.effects.bomb.colorless ? 'modern' : 'powerups'),
  (draft) => {
    const at = markedCells(draft, 'sources').slice(-2);
    return withSpawners(draft, [{ piece: 'I', at, every: 2, min: 0, max: null, total: null, share: 0 }]);
  },
);
