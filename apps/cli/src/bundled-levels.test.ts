import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createGame } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { analyze, solve } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { sandbox } from './testing/cli.js';

const LEVELS = fileURLToPath(new URL('../../../levels', import.meta.url));
const PHONE_COLUMNS = 9;

const read = (...path: string[]) => readLevel(readFileSync(join(LEVELS, ...path)));
const readPack = (pack: string) =>
  readdirSync(join(LEVELS, pack))
    .sort()
    .map((file) => ({ file, level: read(pack, file) }));
const campaign = readPack('campaign');
const puzzles = readPack('puzzles');
const endless = [{ file: 'endless.json', level: read('endless.json') }, ...readPack('endless-ranks')];

test.each(campaign)('$file fits a phone, has three rising stars, and is solved and replayed', async ({ level }) => {
  expect(level.width).toBeLessThanOrEqual(PHONE_COLUMNS);
  const [one, two, three] = level.stars;
  expect(one < two && two < three).toBe(true);
  const { moves } = await solve(level, { algorithm: 'beam', nodes: 10_000 });
  expect(createGame(level, { moves }).state.status).toBe('won');
});

test.each(puzzles)('$file has no refill, and its par is proved and replayed', async ({ level }) => {
  expect(level.refill).toMatchObject({ source: 'none', queues: [] });
  const { moves, optimal, usedSeed } = await solve(level);
  expect({ length: moves.length, optimal, usedSeed }).toEqual({ length: level.par, optimal: true, usedSeed: false });
  expect(createGame(level, { moves }).state.status).toBe('won');
});

test('the campaign starts easy and gets harder, third by third', async () => {
  expect(campaign.length).toBeGreaterThanOrEqual(30);
  const thirds = [0, 0, 0];
  for (const [index, { level }] of campaign.entries()) {
    const { winRate } = await analyze(level, { bot: 'greedy', games: 30, extraMoves: 0 });
    thirds[Math.floor((3 * index) / campaign.length)] += winRate / (campaign.length / 3);
  }
  expect(thirds[0]).toBeGreaterThan(0.85);
  expect(thirds[1]).toBeLessThan(thirds[0]);
  expect(thirds[2]).toBeLessThan(thirds[1]);
  expect(thirds[2]).toBeGreaterThan(0.4);
});

test.each(endless)('$file does not end', ({ level }) => {
  const game = createGame(level);
  for (let turn = 0; turn < 200; turn++) game.play(game.state.legalMoves[0]);
  expect(game.state.status).toBe('playing');
});

test('check finds nothing in any of them', async () => {
  const { status, rows } = await sandbox().run(['check', LEVELS, '--json']);
  expect(rows).toHaveLength(campaign.length + puzzles.length + endless.length);
  expect(rows.flatMap(({ findings }) => findings)).toEqual([]);
  expect(status).toBe(0);
});
