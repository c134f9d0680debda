import { createGame, GemfallError, makeLevel, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { lastValueFrom } from 'rxjs';
import { expect, it } from 'vitest';
import * as solver from '../index.js';

const level = parseLevel({ board: ['RRBR', 'BGYG'], moves: 1, refill: 'none', goals: [{ type: 'score', count: 10 }] });
const view = createGame(level).view();
const left = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, undefined]));
const run = left('signal onProgress');
const solving = {
  ...run,
  ...left('algorithm timeMs table moves heuristic weight seed assume samples helpers'),
  nodes: 9,
};
const hinting = { ...left('timeMs proveMs seed recent only line signal'), nodes: 9 };
const batch = { bot: 'random', seed: 1, games: [0], replay: false, extraMoves: 0, heat: false, nodes: undefined };
const wishes = { ...left('seed moves winRate bot goal blockers setUps symmetry template rules'), width: 5, height: 5 };
const analysis = await solver.analyze(level, { games: 2, bot: 'random' });

const playing = { ...run, ...left('nodes seed distribute'), bot: 'random', games: 2 };
const samples = [1, 2, 3, 4, 5, 6, 7, 8].map((wins) => ({
  attempts: 10,
  wins,
  analyses: [{ ...analysis, games: 10, wins }],
}));
const { model } = solver.calibrate(samples);

/** Good arguments, of which one is spoilt at a time. A function that is not listed gets one argument, all junk. */
const CALLS: Record<string, unknown[]> = {
  analyze: [level, { ...run, ...left('nodes seed targetWinRate extraMoves distribute'), bot: 'random', games: 2 }],
  calibrate: [samples, { nodes: undefined }],
  checkLevel: [level],
  compare: [level, level, playing],
  parseModel: [model],
  playsTheSame: [level, level, {}],
  predictWinRate: [model, [analysis]],
  rankSeeds: [level, { ...playing, seeds: 2 }],
  tune: [parseLevel({ board: 'RB' }), { ...playing, ...left('moves counts model'), winRate: [0.4, 0.6] }],
  findSpikes: [[analysis, analysis, analysis]],
  generate: [{ ...run, ...wishes, ...left('rampTo plugins onLevel helpers') }],
  helpAnalyze: [level, batch, run],
  helpGenerate: [{ ...wishes, index: 0, variation: 0 }, left('signal plugins')],
  helpSolve: [{ level: makeLevel(level), moves: [], pass: undefined }, {}],
  hint: [view, hinting],
  hintAsync: [view, hinting],
  hintSnapshot: [{ grid: [['R', 'R', 'B', 'R']] }, hinting],
  review: [level, { ...run, ...left('bot samples seed'), moves: ['c1-d1'] }],
  skillGap: [[analysis, analysis]],
  solve: [level, solving],
  solve$: [level, solving],
};

const junk = fc.oneof(
  fc.constantFrom<unknown>(
    null,
    undefined,
    Number.NaN,
    -1,
    '',
    'a1',
    true,
    [],
    [null],
    {},
    1n,
    Symbol('junk'),
    Object.create(null),
  ),
  fc.anything({ maxDepth: 1, maxKeys: 2, values: [fc.constantFrom<unknown>(null, 1, 0.5, 'x')] }),
);

const names = Object.entries(solver).flatMap(([name, value]) => (typeof value === 'function' ? name : []));

it.each(names)('%s gives a result or a GemfallError, whatever one argument or field holds', async (name) => {
  const spoil = (good: unknown, field: number | null, bad: unknown) => {
    const keys = Object.keys(good as object);
    if (field === null || keys.length === 0) return bad;
    return Object.assign(Array.isArray(good) ? [] : {}, good, { [keys[field % keys.length]]: bad });
  };
  const given = CALLS[name] ?? [{}];
  const cases = fc.tuple(fc.nat(given.length - 1), fc.option(fc.nat(99)), junk);
  const property = fc.asyncProperty(cases, async ([index, field, bad]) => {
    const args = given.map((good, place) => (place === index ? spoil(good, field, bad) : good));
    try {
      const result = (solver as unknown as Record<string, (...given: unknown[]) => never>)[name](...args);
      await (name === 'solve$' ? lastValueFrom(result) : result);
    } catch (error) {
      if (!(error instanceof GemfallError)) throw error;
    }
  });
  await fc.assert(property, {
    numRuns: (/generate/i.test(name) ? 60 : 300) * Number(process.env.GEMFALL_TEST_EFFORT ?? 1),
    seed: 1,
    endOnFailure: true,
  });
});

it('refuses a view that went through JSON', () => {
  expect(() => solver.hint(JSON.parse(JSON.stringify(view)))).toThrow("expected a player's view");
});
