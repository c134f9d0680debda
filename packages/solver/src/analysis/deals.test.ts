import { createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { compare, playsTheSame } from '../compare/compare.js';
import { generate } from '../generate/generate.js';
import { solve } from '../solve/solve.js';
import { tune } from '../tune/tune.js';
import { analyze } from './analyze.js';
import { rankSeeds } from './rank-seeds.js';

const level = (more = {}) =>
  parseLevel({
    board: Array(5).fill('?????'),
    moves: 5,
    goals: [{ type: 'collect', color: 'red', count: 6 }],
    ...more,
  });

describe('the deals that are measured', () => {
  it.each([
    [{ seed: 7 }, undefined, 7],
    [{ seed: 0 }, undefined, 0],
    [{}, undefined, null],
    [{ seed: 7, reseed: true }, undefined, null],
    [{ seed: 7 }, false, null],
    [{ seed: 7, reseed: true }, true, 7],
    [{}, true, 0],
  ])('of %j with ownSeed %s come from the seed %s', async (more, ownSeed, seed) => {
    const { outcomes = [], levelSeed } = await analyze(level(more), { games: 6, outcomes: true, ownSeed });
    const seeds = [...new Set(outcomes.map((game) => game.levelSeed))];
    expect([levelSeed, seed === null ? seeds.length : seeds]).toEqual([seed, seed === null ? 6 : [seed]]);
  });

  it('are never won where solve proves the deal lost, though the only chance is in the moss', async () => {
    const mossy = (seed: number) =>
      level({
        seed,
        rules: 'modern',
        refill: 'none',
        board: ['M G G B G', 'B Y Y P Y', 'R R B R P'],
        moves: 2,
        goals: [{ type: 'score', count: 90 }],
      });
    const kinds = new Set();
    for (let seed = 0; seed < 6; seed++) {
      const [{ status }, { wins }] = [
        await solve(mossy(seed)),
        await analyze(mossy(seed), { bot: 'random', games: 60 }),
      ];
      expect(wins > 0).toBe(status === 'solved');
      kinds.add(playsTheSame(mossy(0), mossy(seed)));
    }
    expect(kinds).toEqual(new Set([true, false]));
  });

  it('let compare see a changed seed, unless nothing is left to chance', async () => {
    const ranks = await rankSeeds(level(), { seeds: 12, games: 30, bot: 'casual' });
    const [kind, harsh] = [ranks[0], ranks[11]].map(({ levelSeed }) => level({ seed: levelSeed }));
    expect((await compare(kind, harsh, { bot: 'casual', games: 200 })).interval[1]).toBeLessThan(-0.3);
    expect([playsTheSame(kind, { ...kind, reseed: true }), playsTheSame(kind, harsh, { ownSeed: false })]).toEqual([
      false,
      true,
    ]);
    const drawn = { board: ['RRBR'], refill: 'none', rules: 'plain' };
    expect(playsTheSame(level({ ...drawn, seed: 1 }), level({ ...drawn, seed: 2 }))).toBe(true);
  });

  it('are those that tune brings into the band', async () => {
    for (const seed of [1, 2, 3]) {
      const tuned = await tune(level({ seed }), { winRate: [0.3, 0.6], moves: [2, 30], bot: 'casual' });
      const { winRate } = await analyze(tuned.level, { bot: 'casual', games: 400, seed: 5, ownSeed: true });
      expect([tuned.status === 'failed', winRate > 0.26 && winRate < 0.64]).toEqual([false, true]);
    }
  });

  it('are fixed in a generated puzzle, whose proof holds for one', async () => {
    const [{ level: file, verified }] = await generate({ shortest: 2, blockers: ['moss'] });
    expect([file.seed, file.reseed]).toEqual([0, undefined]);
    expect(createGame(parseLevel(file), { moves: 'solution' in verified ? verified.solution : [] }).state.status).toBe(
      'won',
    );
  });
});
