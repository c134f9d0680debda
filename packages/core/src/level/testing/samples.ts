import fc from 'fast-check';
import { LIMITS } from '../../index.js';
import type { Plugin } from '../../rules/plugin.js';
import { buildLevel, recipes } from '../../testing/random-level.js';

export const samplePlugin: Plugin = {
  name: 'sample',
  effects: { star: { symbol: '@', area: { rows: 3 } } },
  goals: {
    bigRounds({ count }) {
      if (typeof count !== 'number') throw new Error('count must be a number');
      return { label: 'big rounds', target: count, gain: (cleared) => Number(cleared.count > 5) };
    },
  },
  refills: { reds: () => ({ memory: [], hidden: false, next: () => 0 }) },
};

const awkwardText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.string({ unit: fc.constantFrom(...'"\'\\,;:#?*-[{ \t\n0R'), maxLength: 8 }),
  fc.constantFrom('0120', 'null', 'true', '1e3', 'board', 'R B G', '=A1', 'x'.repeat(LIMITS.nameLength)),
);

const extras = fc.record(
  {
    name: awkwardText,
    meta: fc.oneof(
      fc.jsonValue({ maxDepth: 3 }),
      fc.dictionary(awkwardText, fc.oneof(awkwardText, fc.array(awkwardText, { maxLength: 2 })), { maxKeys: 3 }),
    ),
    colors: fc.constantFrom({ red: 2, cyan: 0.125 }, 8),
    seed: fc.maxSafeInteger(),
    reseed: fc.boolean(),
    stars: fc.constant([1, 20, 300]),
    par: fc.nat(30),
  },
  { requiredKeys: [] },
);

/** File data for valid levels that use every mechanic, with names and `meta` that are awkward to write down. */
export const levelFiles: fc.Arbitrary<object> = fc
  .tuple(recipes({ side: [1, 7] }), extras)
  .map(([recipe, extra]) => ({ ...buildLevel(recipe), ...extra }));

/** A level with every kind of table change, and a plugin's special, goal and refill. */
export const extendedLevel = {
  board: ['R@ B G!', 'G Y R'],
  rules: {
    preset: 'plain',
    minRun: 4,
    effects: { nova: { symbol: '!', area: { board: true } }, bomb: { area: { cells: ['.#.', '###', '.#.'] } } },
    shapes: { five: null, square: { cells: ['##', '##'], priority: 15, reward: 'nova' } },
    combos: [{ pair: ['nova', 'laser'], area: { columns: 5 } }],
    scoring: { runs: [1, 2], cleared: 3 },
  },
  refill: { source: 'reds', every: 2 },
  goals: [{ type: 'bigRounds', count: 3 }, { type: 'clear' }],
};
