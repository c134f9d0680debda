import { createGame, parseLevel } from '@gemfall/core';
import { expect, test } from 'vitest';
import { anyGems, richScoring } from './testing/plugins.mjs';
import { easyLevel, startClient } from './testing/start-client.js';

const level = parseLevel(
  { moves: 5, board: Array(6).fill('??????'), goals: [{ type: 'anyGems' }] },
  { plugins: [anyGems] },
);

test('a custom worker solves and hints with its plugins', async () => {
  const { client } = startClient('./plugin-worker.mjs');
  const { moves, optimal } = await client.solve(level);
  expect(optimal).toBe(true);
  expect(createGame(level, { moves }).state.status).toBe('won');
  const game = createGame(level);
  expect(game.state.legalMoves).toContain((await client.hint(game, { nodes: 200 })).move);
});

test("a level is not given the worker's other plugins", async () => {
  const { client } = startClient('./plugin-worker.mjs');
  const { moves, score } = await client.solve(easyLevel);
  expect(score).toBe(createGame(easyLevel, { moves }).state.score);
});

test('the standard workers play a level whose plugins are only tables', async () => {
  const slime = { name: 'slime', blockers: { slime: { place: 'fixed', hitBy: ['beside'] } } } as const;
  const data = { refill: 'none', board: ['R R B R', 'slime G Y G'], goals: [{ type: 'break', blocker: 'slime' }] };
  const sticky = parseLevel(data, { plugins: [slime, richScoring] });
  expect(await startClient().client.solve(sticky)).toMatchObject({ moves: ['c1-d1'], score: 1000 });
  expect((await startClient('../../dist/hint-worker.js').client.hint(createGame(sticky))).move).toBe('c1-d1');
});

test('the standard worker names the plugin it lacks', async () => {
  const { client } = startClient();
  await expect(client.solve(level)).rejects.toThrow('the plugin "any-gems" is needed but was not loaded');
});
