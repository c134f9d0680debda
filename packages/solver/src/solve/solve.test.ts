import { createGame, parseLevel } from '@gemfall/core';
import { lastValueFrom, take, toArray } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { ALGORITHMS, analyze, checkLevel, hint, solve, solve$ } from '../index.js';
import { filled, hopeless } from '../testing/puzzles.js';

const collect = (count: number, more: object = {}) =>
  parseLevel({
    rules: 'plain',
    colors: 5,
    moves: 4,
    board: filled(6),
    goals: [{ type: 'collect', color: 'red', count }],
    ...more,
  });

describe('limits', () => {
  it.each(ALGORITHMS)('%s stops at its node limit with unknown', async (algorithm) => {
    const result = await solve(hopeless(), { algorithm, nodes: 3001 });
    expect(result).toMatchObject({ status: 'unknown', reason: 'nodes', nodes: 3001, optimal: false, moves: [] });
    expect(result.lowerBound).toBeGreaterThanOrEqual(1);
  });

  it.each(['bfs', 'astar', 'beam', 'mcts'] as const)('%s stops at its memory limit with unknown', async (algorithm) => {
    const memoryMb = algorithm === 'beam' ? 0.05 : 0.7;
    expect(await solve(hopeless({ moves: 8 }), { algorithm, memoryMb })).toMatchObject({
      status: 'unknown',
      reason: 'memory',
    });
  });

  it('stops at its time limit', async () => {
    expect(await solve(hopeless(), { timeMs: 20 })).toMatchObject({ status: 'unknown', reason: 'time' });
  });

  it('answers an abort with what it has', async () => {
    const controller = new AbortController();
    const level = collect(60, { moves: 30, board: filled(8) });
    const onProgress = ({ bestLength }) => bestLength && controller.abort();
    expect(await solve(level, { signal: controller.signal, onProgress })).toMatchObject({
      status: 'solved',
      reason: 'cancelled',
    });
  });
});

describe('solve', () => {
  it.each(ALGORITHMS)('%s settles trivial levels at once', async (algorithm) => {
    expect(await solve(collect(0), { algorithm })).toMatchObject({
      status: 'solved',
      moves: [],
      optimal: true,
      lowerBound: 0,
      nodes: 0,
    });
    expect(await solve(collect(1, { board: ['RBG'], refill: 'none' }), { algorithm })).toMatchObject({
      status: 'unsolvable',
      nodes: 0,
    });
    expect(await solve(collect(1, { moves: 0 }), { algorithm })).toMatchObject({ status: 'unsolvable', lowerBound: 1 });
    expect(await solve(collect(5, { colors: 1 }), { algorithm })).toMatchObject({
      status: 'solved',
      optimal: true,
      lowerBound: 1,
    });
  });

  it('continues from moves already played', async () => {
    const level = collect(14, { moves: 7 });
    const whole = await solve(level);
    const rest = await solve(level, { moves: whole.moves.slice(0, 1) });
    expect(rest.moves.length).toBe(whole.moves.length - 1);
    await expect(solve(level, { moves: ['a1-c1'] })).rejects.toThrow('a1-c1');
  });

  it('says whether it used the seed', async () => {
    expect((await solve(collect(3))).usedSeed).toBe(true);
    expect((await solve(collect(3, { refill: 'none' }))).usedSeed).toBe(false);
    const withFinale = collect(3, { refill: 'none', rules: { preset: 'plain', finale: true } });
    expect((await solve(withFinale)).usedSeed).toBe(false);
    expect((await solve(withFinale, { maximizeScore: true })).usedSeed).toBe(true);
  });

  it('traces every node', async () => {
    const { nodes, trace } = await solve(hopeless({ moves: 3 }), { algorithm: 'astar', trace: true });
    expect(trace?.nodesByDepth.reduce((sum, count) => sum + count)).toBe(nodes);
    expect(trace?.estimates.reduce((sum, { count }) => sum + count, 0)).toBe(nodes);
  });

  it.each([
    [collect(3, { goals: [] }), {}, 'no goal'],
    [collect(3, { moves: undefined }), { maximizeScore: true }, 'move limit'],
    [collect(3), { algorithm: 'dfs' }, 'one of auto'],
    [collect(3), { nodes: Number.NaN }, 'nodes must be'],
    [collect(3), { algorithm: 'bfs', heuristic: 'goals' }, 'no heuristic'],
    [collect(30), { algorithm: 'astar', heuristic: () => Number.NaN }, 'a heuristic must return'],
  ])('refuses what makes no sense (%#)', async (level, options, message) => {
    await expect(solve(level, options)).rejects.toThrow(message);
  });
});

describe('solve$', () => {
  it('emits progress, then the result', async () => {
    const events = await lastValueFrom(solve$(hopeless(), { nodes: 5000 }).pipe(toArray()));
    expect(events[0].type).toBe('progress');
    expect(events.at(-1)).toMatchObject({ type: 'result', result: { nodes: 5000 } });
  });

  it('stops searching when unsubscribed', async () => {
    let calls = 0;
    await lastValueFrom(solve$(hopeless(), { algorithm: 'astar', heuristic: () => calls++ % 2 }).pipe(take(2)));
    const callsAtEnd = calls;
    await new Promise((resolve) => setTimeout(resolve, 30));
    expect(calls).toBe(callsAtEnd);
  });
});

describe('assumptions about the refill', () => {
  it('gives best and worst seeds that keep the board and replay', async () => {
    const level = collect(12, { moves: 8, seed: 5 });
    const [best, worst] = await Promise.all(
      (['best', 'worst'] as const).map((assume) => solve(level, { assume, samples: 8 })),
    );
    expect(best.moves.length).toBeLessThan(worst.moves.length);
    for (const { levelSeed: seed, moves, ...result } of [best, worst]) {
      expect(result).toMatchObject({ status: 'solved', optimal: false, samples: 8 });
      expect(createGame(level, { seed }).state.board).toEqual(createGame(level).state.board);
      expect(createGame(level, { seed, moves }).state.status).toBe('won');
    }
  });

  it('never calls a sampled level unsolvable', async () => {
    for (const assume of ['best', 'worst', 'expected'] as const) {
      expect(await solve(hopeless({ moves: 2 }), { assume, samples: 2 })).toMatchObject({
        status: 'unknown',
        reason: 'sampled',
      });
    }
  });

  it.each([
    ['I', { type: 'ingredients' }, 1],
    ['B', { type: 'clear', color: 'red' }, 1],
    ['R', { type: 'clear', color: 'red' }, 0],
  ])('plays each sample with the hidden queue %s that the level has', async (queue, goal, chance) => {
    const level = parseLevel({ board: ['RRBR'], moves: 4, refill: { queues: [queue, '', '', ''] }, goals: [goal] });
    expect(await solve(level, { assume: 'expected', samples: 20 })).toMatchObject({ move: 'c1-d1', chance });
  });

  it('gives no chance, rather than one of 0, when there was time for no sample', async () => {
    const result = await solve(collect(3), { assume: 'expected', timeMs: 0 });
    expect([result.samples, result.chance, result.interval]).toEqual([0, undefined, undefined]);
  });

  it('estimates a chance that does not depend on the hidden seed', async () => {
    const board = ['RBGYPR', 'GRRBYP', 'BYGPRG', 'PGBYGB', 'RPYRBY', 'YRPGRP'];
    const [first, second] = await Promise.all(
      [1, 2].map((seed) =>
        solve(collect(11, { board, seed, moves: 8 }), { assume: 'expected', samples: 30, nodes: 60_000 }),
      ),
    );
    expect({ ...first, ms: 0 }).toEqual({ ...second, ms: 0 });
    expect(createGame(collect(11, { board })).state.legalMoves).toContain(first.move);
    expect(first.chance).toBeGreaterThan(first.interval[0]);
    expect(first.chance).toBeLessThan(first.interval[1]);
  });
});

describe('a caller without types', () => {
  const data = { board: ['RRBR'], goals: [{ type: 'clear' }] } as never;

  it.each([createGame, solve, analyze, checkLevel])('is told to parse a level first (%#)', async (call) => {
    await expect(async () => call(data)).rejects.toThrow('give it to parseLevel first');
  });

  it('is told that a hint takes a game or a view, not a level', () => {
    expect(() => hint(parseLevel(data) as never)).toThrow('from game.view()');
  });
});
