import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { dealt } from '../../testing/levels.js';

const level = (more = {}) => dealt(0, { moves: 6, reseed: true, ...more });
const packs = {
  ...{ 'old/a.json': level(), 'old/w/b.json': level(), 'old/gone.json': level() },
  ...{ 'new/a.yaml': level({ name: '<b>' }), 'new/w/b.json': level({ moves: 4 }), 'new/more.json': level() },
};

it('pairs two folders, lists what came and went, and gates on drift', async () => {
  const { run, path } = sandbox(packs);
  const [gated, lenient] = await Promise.all([
    run('compare old new --games 200 --max-drift 0.05 --json -j 2 --report r.html'),
    run('compare old new --games 200 --max-drift 0.9 -j 1'),
  ]);
  expect(gated.rows).toMatchObject([
    { file: 'new/a.yaml', oldFile: 'old/a.json', status: 'same', change: 0, significant: false },
    { file: 'new/more.json', status: 'added', before: null, after: gated.rows[0].after, change: null },
    { file: 'new/w/b.json', significant: true, drifted: true, edits: [{ what: 'moves', from: 6, to: 4 }] },
    { file: 'old/gone.json', status: 'removed', after: null },
  ]);
  expect([gated.status, lenient.status]).toEqual([1, 0]);
  expect(lenient.stdout).toMatch(new RegExp(`${(100 * gated.rows[2].change).toFixed(1)} .* harder\n +moves 6 → 4`));
  const page = readFileSync(path('r.html'), 'utf8');
  expect(page.match(/<article [^>]*>/g)).toEqual(['<article id="level-3" class="spiked">']);
  expect(page).toContain('&lt;b>');
  expect(page).not.toMatch(/<script|NaN|undefined/);
});

it('widens intervals for the number of edited levels alone', async () => {
  const { run, write } = sandbox(packs);
  const intervalOf = async (sides: string) =>
    (await run(`compare ${sides} --games 100 --json`)).rows.find(({ file }) => file === 'new/w/b.json').interval;
  const alone = await intervalOf('old/w/b.json new/w');
  expect(await intervalOf('old new')).toEqual(alone);
  write('new/a.yaml', level({ colors: 4 }));
  expect((await intervalOf('old new'))[0]).toBeLessThan(alone[0]);
});

it('never passes a side that cannot be read, nor resumes against other old levels', async () => {
  const { run, write } = sandbox(packs);
  expect(await run('compare typo new')).toMatchObject({ status: 2, stderr: 'error: typo: no such file or folder\n' });
  await run('compare old new --games 5 --out all.jsonl');
  write('old/a.json', '{');
  expect((await run('compare old new --games 5 --out all.jsonl --resume')).stderr).toContain('error: --out');
  const { status, rows } = await run('compare old new --games 5 --json');
  expect([status, rows[0].message]).toEqual([2, expect.stringContaining('its old version, old/a.json')]);
});
