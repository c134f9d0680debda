import { createGame, parseLevel } from '@gemfall/core';
import { expect, test } from 'vitest';
import { anyGems } from './testing/plugins.mjs';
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

test('the standard worker names the plugin it lacks', async () => {
  const { client } = startClient();
  await expect(client.solve(level)).rejects.toThrow('the plugin "any-gems" is needed but was not loaded');
});
