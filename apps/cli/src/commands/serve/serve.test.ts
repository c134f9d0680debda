import { createGame, parseLevel } from '@gemfall/core';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { dealt, oneMove } from '../../testing/levels.js';

const request = (method: string, params?: unknown) => JSON.stringify({ jsonrpc: '2.0', id: method, method, params });

async function serve(lines: string[], files = {}) {
  const { rows, status, stderr } = await sandbox(files).run('serve', { input: lines.join('\n') });
  expect([status, stderr]).toEqual([0, '']);
  return rows;
}

test('many games in one call play as the library does', async () => {
  const level = dealt(1, { rules: 'modern', moves: 6 });
  const seeds = [5, 6, 7];
  const games = seeds.map((seed) => createGame(parseLevel(level), { seed }));
  const lines = [request('load', { levels: [level] }), request('reset', { games: [0, 1, 2], seeds })];
  while (games.every(({ state }) => state.status === 'playing')) {
    const actions = games.map((game) => game.act(game.state.legalMoves.at(-1) as string).move);
    lines.push(request('play', { games: [0, 1, 2], actions }));
  }
  const rows = await serve([...lines, request('moves', { games: [0, 1, 2] })]);
  expect(rows.at(-2).result).toEqual({
    status: games.map(({ state }) => state.status),
    score: games.map(({ state }) => state.score),
  });
  expect(rows.at(-1).result.moves.map((moves: string[]) => moves.sort())).toEqual(
    games.map(({ state }) => [...state.legalMoves].sort()),
  );
});

test("observations and actions are padded to the size of a project's pack", async () => {
  const files = { 'p/gemfall.yaml': 'order: [b]', 'p/a.json': dealt(1, { rules: 'modern' }), 'p/b.json': oneMove };
  const [load, reset, moves, play] = await serve(
    [
      request('load', { levels: ['p'], height: 7, encoding: 'list' }),
      request('reset', { games: [3, 9], levels: [1, 0], observe: true }),
      request('moves', { games: [9] }),
      request('play', { games: [9], actions: [2], observe: true }),
    ],
    files,
  );
  const { layers, width, height, actions, levels } = load.result;
  expect([width, height, actions, levels[0].file]).toEqual([6, 7, 210, 'p/b.json']);
  const topRows = (name: string) =>
    reset.result.observations
      .slice((layers.length + layers.indexOf(name)) * 42)
      .slice(0, 18)
      .join('');
  expect([topRows('red'), topRows('hole')]).toEqual(['110100000000000000', '000011000011111111']);
  expect(reset.result.observations).toHaveLength(2 * layers.length * 42);
  expect(reset.result).toMatchObject({
    seeds: [1, expect.any(Number)],
    extras: [
      [10, 0, 10],
      [-1, 0, 3],
    ],
  });
  expect(moves.result).toEqual({ moves: [['c1-d1']], actions: [[2]] });
  expect(reset.result.masks.slice(210).flatMap((bit: number, at: number) => (bit ? at : []))).toEqual([2]);
  expect(play.result).toMatchObject({ status: ['won'], score: [30], masks: Array(210).fill(0) });
});

test('hints, solves and analyzes, in one batch', async () => {
  const batch = [
    request('load', { levels: [oneMove] }),
    request('reset', { games: [0] }),
    request('hint', { games: [0], nodes: 100 }),
    request('solve', { games: [0] }),
    request('analyze', { levels: [0], games: 5, bot: 'random' }),
    request('observe', { games: [0] }),
  ];
  const [[, , hint, solve, analyze, observe]] = await serve([`[${batch}]`]);
  expect(hint.result).toMatchObject([{ move: 'c1-d1', action: 2 }]);
  expect(solve.result).toMatchObject([{ status: 'solved', moves: ['c1-d1'], optimal: true }]);
  expect(analyze.result).toMatchObject([{ winRate: 1 }]);
  expect(observe.result.boards).toEqual([oneMove.board]);
  expect([...Buffer.from(observe.result.observations, 'base64').subarray(0, 4)]).toEqual([1, 1, 0, 1]);
});

test('a bad request gets an error, changes nothing, and leaves it running', async () => {
  const bad: [line: string, code: number, message: string][] = [
    ['{"jsonrpc": ', -32700, 'Parse error'],
    ['null', -32600, 'Invalid Request'],
    ['[]', -32600, 'Invalid Request'],
    [request('constructor'), -32601, 'Method not found'],
    [request('load', { levels: ['missing.json'] }), -32602, 'missing.json: no such file'],
    [request('load', { levels: [{ board: 'RZ' }] }), -32602, 'levels.0: board cell b1'],
    [request('reset', { game: 0 }), -32602, 'games: this key is required'],
    [request('reset', { games: [0], seed: 1 }), -32602, 'seed: this method takes no such key'],
    [request('reset', { games: [0], levels: [4] }), -32602, 'there is no level 4'],
    [request('play', { games: [0, 0], actions: [2, 2] }), -32602, 'named twice'],
    [request('play', { games: [0, 1], actions: [2] }), -32602, 'one for each of the 2 games'],
    [request('play', { games: [0, 1], actions: [2, 'a1-a2'] }), -32602, 'game 1: move 1, a1-a2, is illegal'],
    [request('play', { games: [7], actions: [2] }), -32602, 'there is no game 7'],
    [request('solve', { games: [0], algorithm: 'magic' }), -32602, 'magic'],
  ];
  const start = [request('load', { levels: [oneMove] }), request('reset', { games: [0, 1] })];
  const rows = await serve([
    ...start,
    ...bad.map(([line]) => line),
    request('play', { games: [0], actions: ['d1-c1'] }),
  ]);
  expect(rows.slice(2, -1).map(({ error }) => error)).toEqual(
    bad.map(([, code, message]) => ({ code, message: expect.stringContaining(message) })),
  );
  expect(rows.at(-1).result.status).toEqual(['won']);
});
