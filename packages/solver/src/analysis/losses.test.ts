import { parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { analyze } from './analyze.js';
import { rankSeeds } from './rank-seeds.js';

const reds = (count: number) => ({ type: 'collect', color: 'red', count });
const level = (more = {}) =>
  parseLevel({ board: Array(6).fill('??????'), colors: 5, moves: 8, goals: [reds(14)], ...more });

it('says how much of each goal a loss leaves', async () => {
  const goals = [reds(12), { type: 'score', count: 10 }];
  expect(await analyze(parseLevel({ board: ['RRBR'], refill: 'none', moves: 3, goals }), { games: 20 })).toMatchObject({
    ...{ attemptsPerWin: null, shortfall: 0.375, nearMissRate: 0, winRateWithFiveMore: 0 },
    goalsLeft: [
      { goal: 0, label: 'collect red', rate: 1, target: 12, meanLeft: 9 },
      { goal: 1, label: 'score', rate: 0, target: 10, meanLeft: 0 },
    ],
  });
});

it('maps the cells that lost games leave, and none of a game that is won', async () => {
  const mapOf = async (jelly: string) => {
    const stuck = parseLevel({
      board: ['RRBRG'],
      jelly: [jelly],
      refill: 'none',
      moves: 3,
      goals: [{ type: 'jelly' }],
    });
    return (await analyze(stuck, { games: 4, leftovers: true })).leftovers;
  };
  expect([await mapOf('12001'), await mapOf('11000')]).toEqual([[[0, 4, 0, 0, 4]], [[0, 0, 0, 0, 0]]]);
});

it('counts near misses and five more moves as longer limits do', async () => {
  const play = (moves: number, extraMoves?: number) =>
    analyze(level({ moves }), { games: 100, bot: 'random', extraMoves });
  const [given, two, five] = [await play(8), await play(10), await play(13)];
  expect(given).toMatchObject({
    attemptsPerWin: 100 / given.wins,
    nearMissRate: (two.wins - given.wins) / (100 - given.wins),
    winRateWithFiveMore: five.winRate,
  });
  expect(await play(8, 1)).toMatchObject({ nearMissRate: null, winRateWithFiveMore: null });
});

it('gives no share of near misses that rests on a few losses', async () => {
  const { wins, nearMissRate } = await analyze(level({ moves: 13 }), { games: 100 });
  expect([wins > 80 && wins < 100, nearMissRate]).toEqual([true, null]);
});

it('lists the games that its figures sum up', async () => {
  const {
    outcomes = [],
    wins,
    meanScore,
    goalsLeft,
    worstSeed,
  } = await analyze(level(), { games: 40, outcomes: true });
  const lost = outcomes.filter(({ won }) => !won);
  expect(lost).toHaveLength(40 - wins);
  expect(outcomes.reduce((sum, { score }) => sum + score, 0) / 40).toBe(meanScore);
  expect(lost.reduce((sum, { left }) => sum + left[0], 0) / lost.length).toBe(goalsLeft[0].meanLeft);
  expect(lost.map(({ levelSeed }) => levelSeed)).toContain(worstSeed);
});

it('rests the unluckiest tenth on 100 games, and never puts it above the win rate', async () => {
  for (const seed of [1, 2, 3, 4]) {
    const { unluckiest, winRate } = await analyze(level({ moves: 12 }), { seed, bot: 'random' });
    expect(unluckiest).toMatchObject({ games: 100, winRate: Math.min(winRate, Number(unluckiest?.wins) / 100) });
  }
});

it('ranks seeds as playing each one alone does', async () => {
  const ranks = await rankSeeds(level({ seed: 7 }), { seeds: 6, games: 100, bot: 'casual' });
  expect(new Set(ranks.map(({ levelSeed }) => levelSeed))).toSatisfy(
    (seeds: Set<number>) => seeds.size === 6 && seeds.has(7),
  );
  expect(ranks[0].winRate - ranks[5].winRate).toBeGreaterThan(0.2);
  for (const { levelSeed, winRate } of [ranks[0], ranks[5]]) {
    const alone = await analyze(level({ seed: levelSeed }), { games: 200, bot: 'casual', seed: 1 });
    expect(Math.abs(alone.winRate - winRate)).toBeLessThan(0.15);
    expect(alone).toMatchObject({ worstSeed: levelSeed, unluckiest: null });
  }
  await expect(rankSeeds(level(), { seeds: 10_000 })).rejects.toThrow('over the limit');
});
