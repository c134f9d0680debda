import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { skillBot } from '../bots/skill.js';
import { fitSkill } from '../calibrate/fit-skills.js';
import { analyze } from './analyze.js';
import { findSkill } from './find-skill.js';

const level = (more = {}) =>
  parseLevel({
    board: Array(7).fill('???????'),
    colors: 5,
    rules: 'modern',
    moves: 8,
    goals: [{ type: 'collect', color: 'red', count: 24 }],
    ...more,
  });

it.each(['random', 'casual', 'average'])(
  'gives a typical loss and the worst game of %s, which a game plays alike',
  async (bot) => {
    const {
      typicalLoss,
      worstGame,
      worstSeed,
      outcomes = [],
    } = await analyze(level(), { bot, games: 21, examples: true, outcomes: true });
    const left = outcomes.flatMap((game) => (game.won ? [] : game.left)).sort((a, b) => b - a);
    const replayed = [typicalLoss, worstGame].map(
      ({ levelSeed, moves }) => createGame(level(), { seed: levelSeed, moves }).state,
    );
    expect(replayed.map(({ status, goals }) => [status, goals[0].left])).toEqual([
      ['lost', left[left.length >> 1]],
      ['lost', left[0]],
    ]);
    expect(worstGame?.levelSeed).toBe(worstSeed);
  },
);

it('counts specials without changing the games, and leaves the finale out', async () => {
  const { specials, ...watched } = await analyze(level(), { bot: 'casual', games: 30, specials: true });
  expect(watched).toEqual(await analyze(level(), { bot: 'casual', games: 30 }));
  expect(specials?.allMade).toBeGreaterThan(1);
  const goals = [{ type: 'collect', color: 'red', count: 3 }];
  const forced = (row: string) =>
    parseLevel({ board: [row], refill: 'none', rules: { finale: true }, moves: 9, goals });
  const four = parseLevel({
    board: ['R R B R', 'G Y R G'],
    refill: 'none',
    rules: { finale: true },
    moves: 9,
    goals: [{ type: 'score', count: 50 }],
  });
  expect((await analyze(four, { games: 4, specials: true })).specials).toMatchObject({
    made: { rowLaser: 1 },
    fired: {},
    allFired: 0,
  });
  expect((await analyze(forced('R+ R B R'), { games: 4, specials: true })).specials).toMatchObject({
    made: {},
    fired: { bomb: 1 },
  });
});

it('gives the win rate with each starting booster that the rules have', async () => {
  const { winRate, withBoosters } = await analyze(level(), { games: 300, boosters: ['rainbow', 'anvil'] });
  expect(Object.keys(withBoosters ?? {})).toEqual(['rainbow']);
  expect(withBoosters?.rainbow.interval[0]).toBeGreaterThan(winRate);
});

it('finds the skill that wins half the time, or says that there is none', async () => {
  const skill = await findSkill(level({ moves: 12 }));
  const { winRate } = await analyze(level({ moves: 12 }), { bot: skillBot(Number(skill)), games: 400, seed: 3 });
  expect(Math.abs(winRate - 0.5)).toBeLessThan(0.1);
  expect([await findSkill(level({ moves: 90 })), await findSkill(level({ moves: 1 }))]).toEqual([0, null]);
});

it.each([
  [0.02, 0],
  [0.31, 30],
  [0.78, 80],
  [1, 100],
])('fits players who win %f to skill %i, and plays no skill far above them', async (rate, skill) => {
  const played: number[] = [];
  const fit = await fitSkill([rate, rate], async (tried) => {
    played.push(tried);
    return [(0.99 * tried) / 100, (0.99 * tried) / 100];
  });
  expect([fit.skill, Math.max(...played) <= Math.max(50, skill + 10)]).toEqual([skill, true]);
});
