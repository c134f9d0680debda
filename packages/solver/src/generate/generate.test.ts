import { createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { analyze } from '../analysis/analyze.js';
import { checkLevel } from '../check/check-level.js';
import { solve } from '../solve/solve.js';
import { generate } from './generate.js';
import { helpGenerate } from './make-one.js';
import type { GenerateOptions } from './request.js';

const open = Array(6).fill('??????');

describe('levels in a band', () => {
  it('follow a ramp when measured again, and are sound and varied', async () => {
    const pack = await generate({ count: 5, bot: 'random', winRate: [0.7, 0.9], rampTo: [0.1, 0.3] });
    const bands = [
      [0.7, 0.9],
      [0.55, 0.75],
      [0.4, 0.6],
      [0.25, 0.45],
      [0.1, 0.3],
    ];
    for (const [index, { level: file, verified }] of pack.entries()) {
      const level = parseLevel(file);
      expect(verified).toMatchObject({ bot: 'random', band: bands[index] });
      const { winRate } = await analyze(level, { bot: 'random', games: 1000, seed: 77, extraMoves: 0 });
      expect(winRate).toBeGreaterThan(bands[index][0] - 0.03);
      expect(winRate).toBeLessThan(bands[index][1] + 0.03);
      expect(checkLevel(level)).toEqual([]);
      expect(level.stars).toHaveLength(3);
    }
    expect(new Set(pack.map(({ level }) => level.goals?.[0].type)).size).toBeGreaterThanOrEqual(4);
  });

  it('keep a fixed limit and random fill', async () => {
    const [{ level }] = await generate({
      bot: 'random',
      moves: 9,
      randomFill: true,
      goal: 'collect',
      width: 6,
      height: 7,
      blockers: [],
    });
    expect(level).toMatchObject({
      moves: 9,
      reseed: true,
      board: Array(7).fill(expect.stringMatching(/^[?_]( [?_]){5}$/)),
    });
  });

  it("keep a template's drawing and goals, however many moves they take", async () => {
    const goals = [{ type: 'collect', color: 'red', count: 60 }];
    const [{ level }] = await generate({
      bot: 'random',
      template: parseLevel({ name: 'Misty Arch', board: [...open, 'XX__XX'], moves: 10, goals }),
    });
    expect(level.name).toBe('Misty Arch 1');
    expect(level.goals).toEqual(goals);
    expect(level.board[6]).toBe('X X _ _ X X');
    expect(level.moves).toBeGreaterThan(40);
  });
});

describe('puzzles', () => {
  it.each([1, 3, 5])('need exactly %i moves', async (shortest) => {
    for (const { level: file, verified } of await generate({ count: 5, shortest })) {
      const level = parseLevel(file);
      expect((await solve({ ...level, moves: null }, { algorithm: 'bfs' })).moves).toHaveLength(shortest);
      expect(createGame(level, { moves: 'solution' in verified ? verified.solution : [] }).state.status).toBe('won');
      expect(level.par).toBe(shortest);
    }
  });

  it('are the same for a seed, with or without helpers', async () => {
    const options = { count: 4, shortest: 2, seed: 8 };
    const seen: number[] = [];
    const helpers = { count: 3, run: (job: Parameters<typeof helpGenerate>[0]) => helpGenerate(structuredClone(job)) };
    const pack = await generate({ ...options, helpers, onLevel: (_, index) => seen.push(index) });
    expect(pack).toEqual(await generate(options));
    expect(pack).not.toEqual(await generate({ ...options, seed: 9 }));
    expect(seen).toEqual([0, 1, 2, 3]);
  });

  it('are never repeated', async () => {
    const template = parseLevel({
      board: ['RR?R'],
      colors: 3,
      refill: 'none',
      goals: [{ type: 'clear', color: 'red' }],
    });
    const boards = (await generate({ count: 2, shortest: 1, template })).map(({ level }) => level.board[0]);
    expect(boards.sort()).toEqual(['R R B R', 'R R G R']);
    await expect(generate({ count: 3, shortest: 1, template })).rejects.toThrow('too few different levels');
  });
});

it('can be cancelled from outside, even when each level is quick', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error('enough')));
  await expect(generate({ count: 100_000, shortest: 1, signal: controller.signal })).rejects.toThrow('enough');
});

it.each<[GenerateOptions, string]>([
  [{ width: 4, height: 4, setUps: ['five'] }, 'in 40 of 40 drafts, the board has no room for the set-up five'],
  [{ width: 4, height: 4, shortest: 12, attempts: 5 }, 'the goals cannot be met in 12 moves'],
  [
    { template: parseLevel({ board: open, goals: [{ type: 'collect', color: 'cyan', count: 1 }] }), attempts: 2 },
    'any cyan',
  ],
  [
    { template: parseLevel({ board: open, goals: [{ type: 'score', count: 1e9 }] }), bot: 'random', attempts: 1 },
    'wins too seldom',
  ],
  [
    { template: parseLevel({ board: open, goals: [{ type: 'score', count: 1 }] }), bot: 'random', attempts: 1 },
    'no move limit gave',
  ],
  [{ winRate: [0.5, 0.501] }, 'at least 0.02 wide'],
  [{ winRate: [30, 50] }, 'fraction from 0 to 1'],
  [{ shortest: 3, winRate: [0.3, 0.5] }, 'shortest and winRate cannot be combined'],
  [{ shortest: 3, moves: 2 }, 'moves must be a whole number from 3'],
  [{ rampTo: [0.3, 0.5] }, 'rampTo needs winRate'],
  [{ goal: 'crates', blockers: [] }, 'needs crates'],
])('ends an impossible request with the reason (%#)', async (options, reason) => {
  await expect(generate(options)).rejects.toThrow(reason);
});
