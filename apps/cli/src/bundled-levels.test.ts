import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CATALOGUE, createGame } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { analyze, solve } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { sandbox } from './testing/cli.js';

const LEVELS = fileURLToPath(new URL('../../../levels', import.meta.url));
const PHONE_COLUMNS = 9;
const NEED_BLASTS = ['70-film-night', '92-safe-cracker', '96-the-big-job', '97-first-contact'];

const read = (...path: string[]) => readLevel(readFileSync(join(LEVELS, ...path)));
const readPack = (pack: string) =>
  readdirSync(join(LEVELS, pack))
    .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
    .map((file) => ({ file, level: read(pack, file) }));
const campaign = readPack('campaign');
const puzzles = readPack('puzzles');
const endless = [{ file: 'endless.json', level: read('endless.json') }, ...readPack('endless-ranks')];

test.each(campaign)(
  '$file fits a phone, has a finale and three rising stars, and is solved and replayed',
  async ({ level }) => {
    expect(level.width).toBeLessThanOrEqual(PHONE_COLUMNS);
    expect(level.rules.finale).toBe(true);
    const [one, two, three] = level.stars;
    expect(one < two && two < three).toBe(true);
    const { moves } = await solve(level, { algorithm: 'beam', nodes: 10_000 });
    expect(createGame(level, { moves }).state.status).toBe('won');
  },
);

test.each(puzzles)('$file has no refill, and its par is proved and replayed', async ({ level }) => {
  expect(level.refill).toMatchObject({ source: 'none', queues: [] });
  const { moves, optimal, usedSeed } = await solve(level);
  expect({ length: moves.length, optimal, usedSeed }).toEqual({ length: level.par, optimal: true, usedSeed: false });
  expect(createGame(level, { moves }).state.status).toBe('won');
});

async function starsOfWins(level, bot, games) {
  const { outcomes } = await analyze(level, {
    bot,
    games,
    seed: 9,
    extraMoves: 0,
    outcomes: true,
  });
  const stars = outcomes
    .filter(({ won }) => won)
    .map(({ score }) => Math.max(1, level.stars.filter((needed) => score >= needed).length));
  return { wins: stars.length, mean: stars.reduce((sum, count) => sum + count, 0) / stars.length };
}

const worldOf = (name) => campaign.filter(({ level }) => level.meta.world === name);

test.each([undefined, 'Tinker Town'])(
  'in the world %s the expert earns more stars a win than the casual bot, and on no level fewer, noise aside',
  async (name) => {
    const world = worldOf(name);
    // Stars lie from 1 to 3 and scatter by about this much.
    const DEVIATION = 0.8;
    let lead = 0;
    for (const { file, level } of world) {
      const [casual, expert] = [await starsOfWins(level, 'casual', 80), await starsOfWins(level, 'expert', 8)];
      const noise = 2 * DEVIATION * Math.sqrt(1 / casual.wins + 1 / expert.wins);
      expect(expert.mean, file).toBeGreaterThan(casual.mean - noise);
      lead += (expert.mean - casual.mean) / world.length;
    }
    expect(lead).toBeGreaterThan(0.3);
  },
);

test('Tinker Town brings in the whole catalogue under powerups, one thing a level, with a word on each', () => {
  const names = Object.keys({ ...CATALOGUE.effects, ...CATALOGUE.blockers });
  const met = new Set(Object.values(CATALOGUE.needs));
  for (const { file, level } of worldOf('Tinker Town')) {
    const fresh = names.filter((name) => (level.rules.blockers[name] ?? level.rules.effects[name]) && !met.has(name));
    expect(level.rules.effects.bomb.colorless, file).toBe(true);
    expect(fresh.length, file).toBeLessThanOrEqual(level.meta.teaches ? 1 : 0);
    for (const name of fresh) met.add(name);
  }
  expect([...met].sort()).toEqual(names.sort());
});

test.each([
  [undefined, 60],
  ['Tinker Town', 24],
])(
  'the world %s gets harder by thirds, and each chapter begins more kindly than the last ended',
  async (name, least) => {
    const world = worldOf(name);
    expect(world.length).toBeGreaterThanOrEqual(least);
    const rates = [];
    for (const { level } of world) {
      const options = { bot: 'average', games: 40, seed: 9, extraMoves: 0 } as const;
      rates.push((await analyze(level, options)).winRate);
    }
    const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
    const thirds = [0, 1, 2].map((third) =>
      mean(rates.filter((_, at) => Math.floor((3 * at) / rates.length) === third)),
    );
    expect(thirds[0]).toBeGreaterThan(0.8);
    expect(thirds[1]).toBeLessThan(thirds[0]);
    expect(thirds[2]).toBeLessThan(thirds[1]);
    expect(thirds[2]).toBeGreaterThan(0.5);
    const reliefs = world.flatMap(({ level }, at) =>
      at > 0 && level.meta.chapter !== world[at - 1].level.meta.chapter ? rates[at] - rates[at - 1] : [],
    );
    expect(mean(reliefs)).toBeGreaterThan(0.08);
  },
);

test.each(endless)('$file does not end', ({ level }) => {
  const game = createGame(level);
  for (let turn = 0; turn < 200; turn++) game.play(game.state.legalMoves[0]);
  expect(game.state.status).toBe('playing');
});

test('check finds nothing in any of them, but for the things that are meant to need a blast', async () => {
  const { status, rows } = await sandbox().run(['check', LEVELS, '--json']);
  expect(rows).toHaveLength(campaign.length + puzzles.length + endless.length);
  const found = rows.flatMap(({ file, findings }) => findings.map(({ code }) => `${basename(file, '.json')} ${code}`));
  expect(found).toEqual(NEED_BLASTS.map((name) => `${name} needs-blast`));
  expect(status).toBe(0);
});
