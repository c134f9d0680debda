import { readFileSync } from 'node:fs';
import { readLevel } from '@gemfall/core/files';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { oneMove } from '../../testing/levels.js';

test("--legend and --mask turn other people's grids into clean levels", async () => {
  const { run } = sandbox({ 'theirs.csv': 'a;b;#\r\nb;a;a\r\n', 'mask.txt': '011\n110\n' });
  const [theirs, mask] = await Promise.all([
    run('convert theirs.csv --legend a=R,b=G,#=X --to json'),
    run('convert mask.txt --mask --to json'),
  ]);
  expect(JSON.parse(theirs.stdout).board).toEqual(['R G X', 'G R R']);
  expect(JSON.parse(mask.stdout).board).toEqual(['_ ? ?', '? ? _']);
});

test.each(['link', 'game'])('a %s carries its moves to replay', async (form) => {
  const { run } = sandbox({ 'a.json': oneMove });
  const { stdout } = await run(`convert a.json --to ${form} --moves c1-d1`);
  expect((await run('replay --json', { input: stdout })).rows).toMatchObject([{ status: 'won', score: 30 }]);
});

test('--out takes its form from the name, and replaces a file only with --force', async () => {
  const { run, path } = sandbox({ 'a.json': oneMove, 'b.yaml': 'mine' });
  expect((await run('convert a.json --out b.yaml')).status).toBe(2);
  expect(readFileSync(path('b.yaml'), 'utf8')).toBe('mine');
  expect((await run('convert a.json --out b.yaml --force')).status).toBe(0);
  expect(readFileSync(path('b.yaml'), 'utf8')).toContain('refill: none');
});

test('moves are never dropped silently', async () => {
  const { status, stderr } = await sandbox({ 'a.json': oneMove }).run('convert a.json --moves c1-d1');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a level holds no moves')]);
});

test.each(['yaml', 'grid'])('a name with control characters is printed as %s text, and reads back', async (form) => {
  const name = 'a\u009bb';
  const { stdout } = await sandbox({ 'a.json': { ...oneMove, name } }).run(`convert a.json --to ${form}`);
  expect(stdout).not.toContain('\u009b');
  expect(readLevel(stdout).name).toBe(name);
});
