import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';

it('writes only levels, the same on any number of threads, and says what it verified', async () => {
  const { run, path } = sandbox();
  const [{ rows }] = await Promise.all(
    [1, 2].map((jobs) => run(`generate --count 3 --shortest 3 --out new/${jobs} -j ${jobs} --json`)),
  );
  const texts = (folder: string) =>
    readdirSync(path(folder)).map((file) => readFileSync(path(`${folder}/${file}`), 'utf8'));
  expect(readdirSync(path('new/1'))).toEqual(['level-001.json', 'level-002.json', 'level-003.json']);
  expect(texts('new/2')).toEqual(texts('new/1'));
  const replayed = await run(['replay', rows[2].file, '--moves', rows[2].solution.join(' '), '--json']);
  expect(replayed.rows[0].status).toBe('won');
});

it('overwrites nothing unless forced', async () => {
  const { run, path } = sandbox({ 'out/level-002.yaml': 'mine', 't.txt': '?????\n?????\n?????\n?????\nXX_XX\n' });
  const command = 'generate --count 2 --out out --template t.txt --bot random --win-rate 0.2-0.8 --yaml';
  expect(await run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readdirSync(path('out'))).toEqual(['level-002.yaml']);
  expect((await run(`${command} --force`)).stdout).toMatch(/random wins .* of 400 fresh games/);
  expect(readFileSync(path('out/level-002.yaml'), 'utf8')).toContain('X X _ X X');
});

const ownPack = (legend: string) => ({
  'p/gemfall.yaml': `
rules: { preset: powerups, blockers: { vase: { place: loose, hitBy: [beside, blast] } } }
defaults: { colors: 5, goals: [{ type: destroy, blocker: vase }] }
files: { keys: { grid: board, turns: moves, deal: seed }, legend: { rand: "?", ${legend} } }`,
  'p/1.json': { id: 1, turns: 20, deal: 4, grid: Array(6).fill(Array(6).fill('rand')) },
});

it("makes only what a studio's own form can hold, and the file plays as it was measured", async () => {
  const { run, path } = sandbox(ownPack('v: vase, w: vase2, x: vase3, gap: _'));
  const [{ file }] = (await run('generate --out p --bot random --win-rate 0.3-0.7 --json')).rows;
  const { grid, ...others } = JSON.parse(readFileSync(path(file), 'utf8'));
  expect(['rand', 'v', 'w', 'x', 'gap']).toEqual(expect.arrayContaining(grid.flat()));
  expect(others).toEqual({ turns: expect.any(Number), deal: null });
  const [{ winRate, levelSeed }] = (await run(`analyze ${file} --bot random --games 300 --seed 9 --json`)).rows;
  expect([winRate > 0.3 && winRate < 0.7, levelSeed]).toEqual([true, null]);
});

it('says what that form lacks when it can hold nothing that was asked for', async () => {
  const { run } = sandbox(ownPack('v: vase'));
  expect(await run('generate --out p --blockers crates --attempts 1 --json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot hold .*; narrow the design/),
  });
});

it.each([
  ['--shortest 3 --win-rate 0.3-0.5', '--shortest and --win-rate cannot be combined'],
  ['--size 4 --set-ups five', 'no room for the set-up five'],
])('refuses %s with the reason, and leaves no folder', async (flags, reason) => {
  const { run, path } = sandbox();
  expect(await run(`generate --out out ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
  expect(existsSync(path('out'))).toBe(false);
});
