// Every shortcut at once against none, for each mechanic that the random level maker knows.
import { type Level, type Plugin, parseLevel } from '@gemfall/core';
import { abilitiesOf, createKernel, positionAfter, type State } from '@gemfall/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ANSWERS } from '../../../core/src/compile/answers.js';
import { buildLevel, MECHANICS, type Mechanic, recipes } from '../../../core/src/testing/random-level.js';
import { solve } from '../index.js';

const DEPTH = 4;
const { GEMFALL_TEST_EFFORT = 1, GEMFALL_TEST_SEED = 1 } = process.env;

const CASES = 24;

/** What a mechanic needs beside it to make any difference. */
const PARTNERS: Partial<Record<Mechanic, Mechanic[]>> = {
  doubleBombs: ['drawnSpecials', 'smallCap'],
  blastsHitBareJelly: ['jelly', 'drawnSpecials'],
  rainbowHitsBeside: ['crates', 'drawnSpecials'],
  shields: ['specials', 'drawnSpecials'],
  tapToFire: ['drawnSpecials'],
  propellers: ['drawnSpecials', 'goals'],
  ownSeekers: ['drawnSpecials', 'goals'],
  swapIntoEmpty: ['gaps'],
  exits: ['ingredients'],
  diagonalSlide: ['crates'],
  finale: ['goals'],
  powerups: ['drawnSpecials'],
  carries: ['drawnSpecials', 'colorless'],
  colorless: ['drawnSpecials'],
  passives: ['drawnSpecials'],
  stacks: ['locks', 'ice'],
  edges: ['diagonalSlide'],
  opensBy: ['groups'],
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

/** With as many moves as brute force can afford. */
function limited(level: Level): Level {
  const { kernel, state } = positionAfter(level, []);
  const choices = kernel.listMoves(state, kernel.createMoveList());
  return { ...level, moves: choices > 20 ? DEPTH - 2 : choices > 10 || level.rules.minRun < 3 ? DEPTH - 1 : DEPTH };
}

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
    if (kernel.isWon(state) || depth === level.moves) return;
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

const keysTried = new Set<string>();

it.each([...MECHANICS, ...Object.keys(PLUGIN_KEYS)])(
  'keeps the shortest win and the best score with %s',
  async (name) => {
    const mechanic = name as Mechanic;
    const always = name in PLUGIN_KEYS ? [] : [mechanic, ...(PARTNERS[mechanic] ?? [])];
    const ranges = {
      side: [6, 9],
      height: [3, 4],
      colors: [4, 5],
      maybe: ['noRefill', 'goals', 'countedGoals'],
    } as const;
    await fc.assert(
      fc.asyncProperty(recipes({ ...ranges, always }), async (recipe) => {
        const level = limited(parseLevel({ ...buildLevel(recipe), ...PLUGIN_KEYS[name] }, { plugins: [plugin] }));
        for (const key of abilitiesOf(level).keys) keysTried.add(key);
        await expectSameAnswers(level);
        // A goal of exactly the best score leaves very few lines that win, so losing one of them shows.
        const count = await expectSameAnswers({ ...level, goals: [] });
        if (count > 0) await expectSameAnswers({ ...level, goals: [{ type: 'score', count }] });
      }),
      { numRuns: Math.ceil(CASES * Number(GEMFALL_TEST_EFFORT)), seed: Number(GEMFALL_TEST_SEED) },
    );
  },
);

it('has tried every key of a blocker, a special or an area, and every key that gives a level an ability', () => {
  const keys = Object.entries(ANSWERS).flatMap(([table, answers]) =>
    Object.entries(answers)
      .filter(([, answer]) => !['level', 'rules', 'tile', 'goal'].includes(table) || (answer as unknown[]).length > 0)
      .map(([key]) => `${table}.${key}`),
  );
  expect(keys.filter((key) => !keysTried.has(key))).toEqual([]);
});
