import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { oneMove } from '../testing/levels.js';

const PROJECT = `rules: { preset: plain, minRun: 3 }
defaults: { colors: 4, goals: [{ type: score, count: 600 }] }
order: [b, deep/a]
files: { keys: { grid: board, side: width, turns: moves }, legend: { 0: "?", null: _ } }`;
const theirs = (id: number) => ({ id, side: 6, turns: 30, grid: [null, ...Array(35).fill(0)] });
const GAME = {
  'game/gemfall.yaml': PROJECT,
  'game/a.json': theirs(1),
  'game/b.json': theirs(2),
  'game/deep/a.json': theirs(3),
};
const filesOf = (rows: { file: string }[]) => rows.map(({ file }) => file);

test("a folder's levels come in the project's order, and the project is none of them", async () => {
  const { run, write } = sandbox(GAME);
  expect(filesOf((await run('check game --json')).rows)).toEqual(['game/b.json', 'game/deep/a.json', 'game/a.json']);
  expect((await run('check game/gemfall.yaml game/a.json --json')).rows).toMatchObject([{ status: 'ok' }]);
  write('game/gemfall.yaml', `${PROJECT}\ntargets: { bos: 0.1-0.2 }`);
  expect((await run('check game')).stderr).toContain('"bos" names no level');
  write('game/gemfall.yaml', 'moves: 3');
  expect(await run('check game')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('game/gemfall.yaml: moves:'),
  });
});

test('converted levels and links need no project', async () => {
  const { run, path } = sandbox(GAME);
  expect((await run('convert game --to yaml --out whole')).status).toBe(0);
  expect(readdirSync(path('whole'), { recursive: true }).sort()).toEqual(['a.yaml', 'b.yaml', 'deep', 'deep/a.yaml']);
  const link = (await run('convert game/a.json --to link')).stdout.trim();
  const [inPlace, ...others] = await Promise.all(
    ['game/a.json', 'whole/a.yaml', link].map((file) => run(['replay', file, '--json'])),
  );
  for (const { rows } of others) expect({ ...rows[0], file: '' }).toEqual({ ...inPlace.rows[0], file: '' });
  expect((await run('convert game --to yaml --out whole')).stderr).toContain('whole/b.yaml exists');
  expect((await run('convert game/a.json game/deep/a.json --to resolved --out x')).stderr).toContain(
    'would both be written',
  );
});

test("tune writes the studio's form, and the project goes with it", async () => {
  const { run, path } = sandbox(GAME);
  const { rows } = await run('tune game/deep --win-rate 0.2-0.8 --moves 1-29 --out tuned -j 1 --json');
  const tuned = JSON.parse(readFileSync(path('tuned/a.json'), 'utf8'));
  expect(rows).toMatchObject([{ status: 'tuned' }]);
  expect(tuned.turns).toBeLessThan(30);
  expect({ ...tuned, turns: 30 }).toEqual(theirs(3));
  expect(readFileSync(path('tuned/gemfall.yaml'), 'utf8')).toBe(PROJECT.replace('deep/a', 'a'));
});

test('--resume does again what a changed project may have changed', async () => {
  const { run, write } = sandbox(GAME);
  const analyze = 'analyze game/a.json --bot random --games 20 -j 1 --json --out results.jsonl --resume';
  expect((await run(analyze)).rows[0].winRate).toBe(1);
  write('game/gemfall.yaml', PROJECT.replace('600', '6000000'));
  expect((await run(analyze)).rows[0].winRate).toBe(0);
});

test('a project reads nothing outside its folder through a link', async () => {
  const { run, path } = sandbox({ ...GAME, 'elsewhere/c.json': oneMove, 'other/a.json': oneMove });
  symlinkSync(path('elsewhere'), path('game/linked'));
  symlinkSync(path('game/gemfall.yaml'), path('other/gemfall.yaml'));
  const outside = expect.stringContaining("outside the project's folder");
  expect((await run('check game --json')).rows.at(-1)).toEqual({
    file: 'game/linked/c.json',
    status: 'error',
    message: outside,
  });
  expect((await run('check other/a.json --json')).rows).toMatchObject([{ message: outside }]);
});

test('init starts a project that changes nothing, and never replaces one', async () => {
  const { run } = sandbox({ 'p/a.json': oneMove });
  const before = await run('convert p/a.json');
  expect((await run('init p')).status).toBe(0);
  expect((await run('convert p/a.json')).stdout).toBe(before.stdout);
  expect(filesOf((await run('check p --json')).rows)).toEqual(['p/a.json']);
  expect((await run('init p')).stderr).toContain('exists already');
});

test("a plugin's format is read and written in place", async () => {
  const plugin = `export default {
    name: 'mini', extension: 'lvl',
    read(text) {
      const [moves, ...board] = text.split('/');
      if (board.length === 0) throw new Error('it has no rows');
      return { moves, board, goals: [{ type: 'score', count: 600 }] };
    },
    write: (level, original) => original.replace(/^\\d+/, level.moves),
  };`;
  const rows = '/??????'.repeat(6);
  const { run, path } = sandbox({ 'mini.mjs': plugin, 'p/a.lvl': `30${rows}`, 'p/b.lvl': '30' });
  await run('init p --from mini --plugin mini.mjs');
  const tuned = await run('tune p --plugin mini.mjs --win-rate 0.2-0.8 --moves 1-29 --out out -j 1 --json');
  expect(tuned.rows).toMatchObject([{ status: 'tuned' }, { message: 'it has no rows' }]);
  expect(readFileSync(path('out/a.lvl'), 'utf8')).toBe(`${tuned.rows[0].moveLimit}${rows}`);
  expect((await run('replay p/a.lvl')).stderr).toContain('load the plugin that has it');
});

test("tune keeps a kit's stars, which are in the kit's own points", async () => {
  const head =
    'MODE 1\r\nSIZE 6/6\r\nLIMIT 0/60\r\nCOLOR LIMIT 5\r\nSTARS 10/20/30\r\nCOLLECT COUNT 20/0\r\nCOLLECT ITEMS 1/0';
  const text = head + '\r\n10 10 10 10 10 10'.repeat(6);
  const { run, path } = sandbox({ '1.txt': text });
  const { rows } = await run(
    'tune 1.txt --from jelly-garden --win-rate 0.2-0.8 --moves 1-59 --counts 1 --out out -j 1 --json',
  );
  expect(rows).toMatchObject([{ status: 'tuned', edits: [{ what: 'moves' }] }]);
  expect(readFileSync(path('out/1.txt'), 'utf8')).toBe(text.replace('0/60', `0/${rows[0].moveLimit}`));
});
