import { createGame, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type SolveOptions, solve } from '../index.js';
import { bruteForce, filled, randomPuzzle } from '../testing/puzzles.js';

const { GEMFALL_TEST_EFFORT = 1, GEMFALL_TEST_SEED = 1 } = process.env;
const forPuzzles = (runs: number, check: (level: ReturnType<typeof randomPuzzle>) => Promise<void>) =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(randomPuzzle(seed))),
    {
      numRuns: runs * Number(GEMFALL_TEST_EFFORT),
      seed: Number(GEMFALL_TEST_SEED),
    },
  );

const EXACT: SolveOptions[] = [
  { algorithm: 'bfs' },
  { algorithm: 'astar' },
  { algorithm: 'astar', table: false },
  { algorithm: 'idastar' },
  { algorithm: 'idastar', table: false },
  { algorithm: 'idastar', memoryMb: 0.002 },
  { algorithm: 'auto' },
];

describe('exact search', () => {
  it('finds what brute force finds, whatever it prunes', async () => {
    const outcomes = new Set<number | null>();
    await forPuzzles(120, async (level) => {
      const { shortest } = bruteForce(level);
      outcomes.add(shortest);
      for (const options of EXACT) {
        const result = await solve(level, options);
        if (shortest === null) expect(result).toMatchObject({ status: 'unsolvable', optimal: false, moves: [] });
        else
          expect({ ...result, length: result.moves.length }).toMatchObject({
            optimal: true,
            length: shortest,
            lowerBound: shortest,
          });
      }
    });
    expect([...outcomes]).toEqual(expect.arrayContaining([null, 1, 2, 3, 4]));
  });

  it('proves the highest score, among wins where there are goals', async () => {
    await forPuzzles(40, async (puzzle) => {
      for (const level of [puzzle, { ...puzzle, goals: [] }]) {
        const { bestScore } = bruteForce(level);
        for (const algorithm of ['astar', 'idastar', 'auto'] as const) {
          expect(await solve(level, { algorithm, maximizeScore: true })).toMatchObject({
            score: bestScore,
            optimal: bestScore !== null,
          });
        }
      }
    });
  });

  it('searches half of a mirror-image board and keeps its optimum', async () => {
    const half = ['RBG', 'BRR', 'GBG', 'RGB', 'BGR'];
    const board = half.map((row, index) => `${row}${'YYPOP'[index]}${[...row].reverse().join('')}`);
    const level = parseLevel({
      rules: 'plain',
      refill: 'none',
      moves: 5,
      board,
      goals: [{ type: 'score', count: 150 }],
    });
    const { moves, trace } = await solve(level, { algorithm: 'bfs', trace: true });
    expect(moves.length).toBe(bruteForce(level).shortest);
    expect(trace?.nodesByDepth[0]).toBe(createGame(level).state.legalMoves.length / 2);
  });

  it.each(['bfs', 'astar', 'idastar', 'auto'] as const)(
    '%s exhausts a level whose moves go round in circles',
    async (algorithm) => {
      const rules = { preset: 'plain', freeSwaps: true };
      const level = parseLevel({ rules, refill: 'none', board: ['RBG', 'RYP'], goals: [{ type: 'score', count: 30 }] });
      expect(await solve(level, { algorithm })).toMatchObject({ status: 'unsolvable' });
    },
  );

  it('solves clustered targets in one move and scattered ones in more', async () => {
    const board = ['GBYGB', 'RRBRY', 'BYGYG', 'GPPOP'];
    const lengthFor = async (jelly: string[]) =>
      (await solve(parseLevel({ rules: 'plain', refill: 'none', board, jelly, goals: [{ type: 'jelly' }] }))).moves
        .length;
    expect(await lengthFor(['00000', '11100', '00000', '00000'])).toBe(1);
    expect(await lengthFor(['00000', '10000', '00000', '00010'])).toBe(2);
  });

  it('keeps its node counts, so that a change of search shows', async () => {
    const level = parseLevel({
      rules: 'plain',
      moves: 4,
      seed: 3,
      board: filled(8),
      goals: [{ type: 'score', count: 1e6 }],
    });
    const nodes = await Promise.all(EXACT.slice(0, -1).map(async (options) => (await solve(level, options)).nodes));
    expect(nodes).toMatchInlineSnapshot(`
      [
        16964,
        16964,
        36483,
        25158,
        33742,
        29466,
      ]
    `);
  });
});

describe('inexact search', () => {
  const INEXACT: SolveOptions[] = [
    { algorithm: 'greedy' },
    { algorithm: 'beam' },
    { algorithm: 'mcts' },
    { algorithm: 'astar', heuristic: 'targets' },
    { algorithm: 'astar', weight: 3 },
    { algorithm: 'idastar', heuristic: 'clusters' },
    { algorithm: 'astar', heuristic: () => Number.POSITIVE_INFINITY },
  ];

  it('wins most winnable levels and claims nothing false', async () => {
    const wins = INEXACT.map(() => 0);
    let winnable = 0;
    await forPuzzles(40, async (level) => {
      const { shortest } = bruteForce(level);
      if (shortest !== null) winnable++;
      for (const [index, options] of INEXACT.entries()) {
        const { status, moves, optimal, lowerBound } = await solve(level, { ...options, nodes: 2000 });
        expect(status).not.toBe(shortest === null ? 'solved' : 'unsolvable');
        expect(lowerBound).toBeLessThanOrEqual(shortest ?? Number.POSITIVE_INFINITY);
        if (optimal)
          expect([moves.length, options.heuristic, options.weight]).toEqual([shortest, undefined, undefined]);
        if (status !== 'solved') continue;
        wins[index]++;
        expect(createGame(level, { moves }).state.status).toBe('won');
      }
    });
    expect(Math.min(...wins)).toBeGreaterThan(0.8 * winnable);
  });

  it.each(['auto', 'greedy', 'beam', 'mcts'] as const)(
    '%s wins a long level, the same way each time',
    async (algorithm) => {
      const level = parseLevel({
        moves: 30,
        colors: 5,
        board: filled(9),
        goals: [{ type: 'collect', color: 'red', count: 80 }],
      });
      const [first, second] = [
        await solve(level, { algorithm, nodes: 10_000 }),
        await solve(level, { algorithm, nodes: 10_000 }),
      ];
      expect(first).toMatchObject({ status: 'solved', optimal: false, reason: 'nodes', nodes: 10_000, usedSeed: true });
      expect(second.moves).toEqual(first.moves);
    },
  );

  it.each([12, 26])('wins on a board of %i a side with no move limit', async (side) => {
    const level = parseLevel({ board: filled(side), goals: [{ type: 'collect', color: 'red', count: 100 }] });
    expect((await solve(level, { nodes: 6000 })).status).toBe('solved');
  });
});
