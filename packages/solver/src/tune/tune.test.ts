import { makeLevel, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { analyze } from '../analysis/analyze.js';
import { helpAnalyze } from '../analysis/batch.js';
import { calibrate } from '../calibrate/calibrate.js';
import { Dials } from './dials.js';
import { type TuneOptions, tune } from './tune.js';

const reds = (count: number) => [{ type: 'collect', color: 'red', count }];
const level = (more = {}) =>
  parseLevel({ board: Array(5).fill('?????'), rules: 'plain', colors: 4, moves: 14, goals: reds(20), ...more });
const barrels = {
  ...{ rules: 'modern', board: [...Array(6).fill('? ? ? ? ? ?'), '? D D D D ?'] },
  ...{ spawners: [{ piece: 'D', min: 4, total: 4 }], goals: [{ type: 'break', blocker: 'barrel', count: 8 }] },
};
const winRate = [0.3, 0.55] as const;
const rateOf = async (tuned: ReturnType<typeof level>) =>
  (await analyze(tuned, { games: 600, seed: 99, extraMoves: 0 })).winRate;

describe('tune', () => {
  it('moves only the limit and the stars where that is enough, and keeps the result next time', async () => {
    const given = level({ name: 'Mine', stars: [1, 2], meta: { a: 1 } });
    const { status, level: tuned, before } = await tune(given, { winRate, moves: [5, 20] });
    expect([status, Number(before) > 0.8]).toEqual(['tuned', true]);
    expect(makeLevel({ ...tuned, moves: 14, stars: [1, 2] })).toEqual(makeLevel(given));
    expect(tuned.stars).toEqual([
      expect.toSatisfy((star) => star >= 200),
      expect.toSatisfy((star) => star > tuned.stars[0]),
    ]);
    expect(await rateOf(tuned)).toSatisfy((rate: number) => rate > 0.3 && rate < 0.55);
    expect(await tune(tuned, { winRate, seed: 1 })).toMatchObject({ status: 'kept', level: tuned });
  });

  it('turns the counts when the limit is fixed, and confirms on seeds that the search never saw', async () => {
    const seeds: number[] = [];
    const distribute: TuneOptions['distribute'] = async (batch, onPart, played) => {
      seeds.push(batch.seed);
      onPart(await helpAnalyze(played, batch), 0);
    };
    const { level: tuned } = await tune(level({ moves: null }), { winRate, moves: [6, 6], distribute });
    expect(tuned).toMatchObject({ moves: 6, stars: [] });
    expect(tuned.goals).not.toEqual(reds(20));
    expect(await rateOf(tuned)).toSatisfy((rate: number) => rate > 0.3 && rate < 0.55);
    const last = seeds[seeds.length - 1];
    expect(seeds.slice(seeds.indexOf(last))).toEqual(seeds.filter((seed) => seed === last));
    expect(seeds.indexOf(last)).toBeGreaterThan(2);
  });

  it.each([
    [{ goals: reds(3) }, { moves: [9, 20] }, 'too easy for the bounds: even with 9 moves and collect red 6'],
    [
      { goals: reds(90) },
      { moves: [2, 5], counts: [1, 1] },
      'too hard for the bounds: even with 5 moves the win rate is 0%; collect red is unmet in 100% of games',
    ],
    [
      { board: ['RRBRGGBG'], refill: 'none', goals: [...reds(3), { type: 'clear', color: 'green' }] },
      { moves: [1, 3], counts: [1, 1] },
      'one step jumps',
    ],
    [
      { ...barrels, moves: 40 },
      { moves: [30, 40] },
      'even with 30 moves the win rate is 100%; break barrel already takes all 8 that the board and spawners supply',
    ],
    [
      { board: ['R(1) _ ? ? ?', ...Array(4).fill('_ _ ? ? ?')], goals: reds(30) },
      {},
      'a countdown ends 100% of games, which no limit mends',
    ],
    [{ goals: [] }, {}, 'no goal'],
  ])('says why it cannot tune %j', async (more, bounds, reason) => {
    const given = level(more);
    const result = await tune(given, { winRate, games: 50, ...bounds } as TuneOptions);
    expect(result).toMatchObject({ status: 'failed', level: given, confirmed: null });
    expect(result.reason).toContain(reason);
  });

  it('keeps a limit within 14 to 36, or as far out as it was', async () => {
    const limitOf = async (moves: number, count: number) =>
      (await tune(level({ moves, goals: reds(count) }), { winRate })).level.moves;
    expect([await limitOf(25, 20), await limitOf(10, 15), await limitOf(25, 90)]).toEqual([14, 10, 36]);
  });

  it('aims at players, given a model', async () => {
    // These players have a quarter of the bot's odds, so the bot must win far more often than the band.
    const samples = [10, 20, 35, 50, 60, 70, 80, 90, 95].map((wins) => ({
      ...{ attempts: 10_000, wins: Math.round(10_000 / (1 + (4 * (100 - wins)) / wins)) },
      analyses: [{ bot: 'greedy' as const, games: 1000, wins: 10 * wins, shortfall: 0.2 }],
    }));
    const { level: tuned, prediction } = await tune(level({ moves: 6 }), { winRate, model: calibrate(samples).model });
    const rate = await rateOf(tuned);
    const players = rate / (rate + 4 * (1 - rate));
    expect(players).toSatisfy((share: number) => share > 0.3 && share < 0.55);
    expect(Math.abs(Number(prediction?.winRate) - players)).toBeLessThan(0.08);
  });

  it.each([
    [{ winRate: undefined }, 'winRate is needed'],
    [{ winRate: [0.3, 0.31] }, 'at least 0.02 wide'],
    [{ moves: [9, 3] }, 'the most of moves'],
    [{ counts: [0, 1] }, 'counts must run'],
  ])('refuses %j', (options, message) =>
    expect(tune(level(), { winRate, ...options } as TuneOptions)).rejects.toThrow(message),
  );
});

describe('the levers', () => {
  const jelly = {
    board: Array(6).fill('??????'),
    jelly: ['000000', ...Array(4).fill('011110'), '000000'],
    goals: [{ type: 'jelly' }],
  };
  const cupboard = {
    ...{
      rules: { preset: 'powerups', catalogue: ['cupboard'] },
      colors: 5,
      goals: [{ type: 'destroy', blocker: 'cupboard' }],
    },
    board: [...Array(5).fill('? ? ? ? ? ?'), ...Array(2).fill('? ? cupboard cupboard ? ?')],
    groups: [{ blocker: 'cupboard', at: 'c6:d7', layers: 8 }],
  };
  const fences = {
    ...{ rules: { preset: 'modern', catalogue: ['fence'] }, colors: 6, goals: [{ type: 'break', blocker: 'fence' }] },
    board: Array(6).fill('??????'),
    walls: [4, 5, 6].flatMap((row) => [`b${row}-c${row}=fence`, `d${row}-e${row}=fence`]),
  };
  const fixed = { winRate: [0.3, 0.7], moves: [14, 14], counts: [1, 1] } as const;

  it.each([
    ['colors', { goals: reds(16) }, /^colours 4 → [56]$/],
    ['weights', { goals: reds(20) }, /^weight of red 1 → 0\.\d+$/],
    ['layers', { ...jelly, colors: 5 }, /^jelly layers 16 → [2-4]\d$/],
    ['layers', cupboard, /^cupboard layers 8 → [1-9]\d$/],
    ['layers', fences, /^fence layers 6 → (12|18)$/],
    ['spawners', { ...barrels, colors: 6, moves: 14 }, /^spawner of D: /],
  ] as const)('reach a band by %s that the limit cannot', async (lever, more, change) => {
    const given = level(more);
    expect((await tune(given, fixed)).status).toBe('failed');
    const { level: tuned, changes } = await tune(given, { ...fixed, vary: [lever] });
    expect(changes[0]).toMatch(change);
    expect(await rateOf(tuned)).toSatisfy((rate: number) => rate > 0.27 && rate < 0.73);
  });

  it('stay where they are if a move or two will do, or if the change is not accepted', async () => {
    const vary = ['colors', 'weights'] as const;
    const near = await tune(level({ goals: reds(36) }), { winRate: [0.4, 0.7], vary: ['colors'] });
    expect(near).toMatchObject({ status: 'tuned', changes: [] });
    expect((await tune(level(), { ...fixed, vary, accepts: () => false })).status).toBe('failed');
  });
});

it('scales every kind of count within its bounds, from easiest to hardest', () => {
  const goals = [{ type: 'score', count: 12_345 }, { type: 'fire', special: 'bomb', count: 3 }, { type: 'jelly' }];
  const dials = new Dials(level({ rules: 'classic', goals }), [10, 12], [0.5, 1.5]);
  const line = dials.mainLine().map((setting) => makeLevel(dials.levelAt(setting)));
  const withCounts = (score: number, bombs: number) => [
    { ...goals[0], count: score },
    { ...goals[1], count: bombs },
    goals[2],
  ];
  expect(line[0]).toMatchObject({ moves: 12, goals: withCounts(6173, 2) });
  expect(line.at(-1)).toMatchObject({ moves: 10, goals: withCounts(18_500, 4) });
  expect(line.filter((file) => file.goals?.[0].count === 12_345).map(({ moves }) => moves)).toEqual([12, 11, 10]);
  const scores = line.map((file) => Number(file.goals?.[0].count));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
});
