// Every shortcut at once against none, for each mechanic that declares what pruning may assume of it.
import { type Level, type Plugin, parseLevel } from '@gemfall/core';
import { createKernel, type State } from '@gemfall/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { setUp } from '../../../core/src/kernel/actions.js';
import { MECHANICS } from '../../../core/src/mechanics/list.js';
import { buildLevel, type Mechanic, recipes } from '../../../core/src/testing/random-level.js';
import { solve } from '../index.js';

const DEPTH = 4;
const { GEMFALL_TEST_EFFORT = 1, GEMFALL_TEST_SEED = 1 } = process.env;

const exported = Object.values(import.meta.glob('../../../core/src/mechanics/*/mechanic.ts', { eager: true }));
const names = new Map(exported.flatMap((module) => Object.entries(module).map(([name, value]) => [value, name])));
const NAMED = MECHANICS.map((mechanic) => ({ ...mechanic, name: names.get(mechanic) }));

/** What the random level maker needs to bring each mechanic about. */
const RECIPES: Record<string, Mechanic[]> = {
  ingredients: ['ingredients'],
  litBombs: ['doubleBombs', 'drawnSpecials', 'smallCap'],
  countdowns: ['countdowns'],
  blockers: ['crates', 'locks', 'barrels', 'ice'],
  veils: ['ownBlockers'],
  jelly: ['jelly', 'blastsHitBareJelly'],
  paint: ['paint'],
  specials: ['specials', 'drawnSpecials', 'shields'],
  taps: ['tapToFire', 'drawnSpecials'],
  seekers: ['propellers', 'drawnSpecials', 'goals'],
  pictures: ['propellers'],
  looseSwaps: ['swapIntoEmpty', 'gaps'],
  walls: ['walls'],
  refills: ['queues'],
  sources: ['sources'],
  exits: ['exits', 'ingredients'],
  portals: ['portals'],
  slides: ['diagonalSlide', 'crates'],
  spawners: ['spawners'],
  belts: ['belts'],
  spreading: ['moss', 'nests'],
  shuffles: ['shuffle'],
  finale: ['finale', 'goals'],
  pluginGoals: [],
  pluginSources: [],
};

// Both tie every column to the others, which no shortcut may overlook.
const plugin: Plugin = {
  name: 'order',
  goals: {
    firstCells: () => ({ label: 'cells', target: 40, gain: ({ cells, round }) => (round === 1 ? cells[0] : 0) }),
  },
  refills: { shared: () => ({ memory: [0], hidden: false, next: (memory) => memory[0]++ % 5 }) },
};
const PLUGIN_KEYS: Record<string, object> = {
  pluginGoals: { goals: [{ type: 'firstCells' }] },
  pluginSources: { refill: { source: 'shared' } },
};

/** Tries every line. Returns the length of the shortest win, and the best score of a line that counts. */
function bruteForce(level: Level) {
  const kernel = createKernel(level);
  const plies = Array.from({ length: DEPTH + 1 }, () => ({
    state: kernel.createState(),
    moves: kernel.createMoveList(),
  }));
  const best = { length: Infinity, score: -1 };
  const visit = (state: State, depth: number) => {
    if (kernel.isWon(state)) best.length = Math.min(best.length, depth);
    if (kernel.isWon(state) || level.goals.length === 0) best.score = Math.max(best.score, kernel.score(state));
    if (kernel.isWon(state) || depth === DEPTH) return;
    const { moves } = plies[depth];
    for (const move of moves.subarray(0, kernel.listMoves(state, moves))) {
      kernel.play(state, move, plies[depth + 1].state);
      visit(plies[depth + 1].state, depth + 1);
    }
  };
  kernel.start(plies[0].state);
  visit(plies[0].state, 0);
  return best;
}

async function expectSameAnswers(level: Level) {
  const { length, score } = bruteForce(level);
  for (const algorithm of ['idastar', 'astar'] as const) {
    const richest = await solve(level, { algorithm, maximizeScore: true });
    expect([richest.optimal, richest.score]).toEqual(score < 0 ? [false, null] : [true, score]);
    if (level.goals.length === 0) continue;
    const { status, optimal, moves } = await solve(level, { algorithm });
    expect([status, optimal, moves.length]).toEqual(
      length > DEPTH ? ['unsolvable', false, 0] : ['solved', true, length],
    );
  }
  return score;
}

it.each(NAMED)('keeps the shortest win and the best score with $name', async (mechanic) => {
  let tried = 0;
  const ranges = {
    side: [6, 9],
    height: [3, 4],
    colors: [4, 5],
    maybe: ['noRefill', 'goals', 'countedGoals'],
  } as const;
  await fc.assert(
    fc.asyncProperty(recipes({ ...ranges, always: RECIPES[mechanic.name] }), async (recipe) => {
      const file = { ...buildLevel(recipe), moves: DEPTH, ...PLUGIN_KEYS[mechanic.name] };
      const level = parseLevel(file, { plugins: [plugin] });
      const setup = setUp(level);
      fc.pre(mechanic.isUsed(setup, setup.tables.specials));
      tried++;
      await expectSameAnswers(level);
      // A goal of exactly the best score leaves very few lines that win, so losing one of them shows.
      const count = await expectSameAnswers({ ...level, goals: [] });
      if (count > 0) await expectSameAnswers({ ...level, goals: [{ type: 'score', count }] });
    }),
    { numRuns: Math.ceil(8 * Number(GEMFALL_TEST_EFFORT)), seed: Number(GEMFALL_TEST_SEED) },
  );
  expect(tried).toBeGreaterThan(0);
});
