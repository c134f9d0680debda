import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox, until } from '../../testing/cli.js';
import { anyGem, anyGemPlugin, dealt, endless, oneMove, pack, unsolvable, withoutTimes } from '../../testing/levels.js';

const levels = { 'won.json': oneMove, 'none.json': unsolvable, 'hard.json': endless, 'bad.json': { borad: [] } };

test.each([
  ['won.json', 0, ['solved']],
  ['hard.json won.json', 3, ['unknown', 'solved']],
  ['none.json hard.json', 1, ['unsolvable', 'unknown']],
  ['bad.json missing.json *.nothing none.json', 2, ['error', 'error', 'error', 'unsolvable']],
])('solve %s exits with %i', async (files, exit, statuses) => {
  const { status, rows } = await sandbox(levels).run(`solve ${files} --nodes 2000 --json`);
  expect(rows.map((row) => [row.file, row.status])).toEqual(
    files.split(' ').map((file, index) => [file, statuses[index]]),
  );
  expect(status).toBe(exit);
});

test('a level from standard input is solved and proved', async () => {
  const { rows } = await sandbox().run('solve --json', { input: JSON.stringify(oneMove) });
  expect(rows).toMatchObject([{ file: '-', status: 'solved', moves: ['c1-d1'], optimal: true, lowerBound: 1 }]);
});

test('with --nodes the results are the same for any --jobs', async () => {
  const { run } = sandbox({ ...pack(10), 'pack/0.json': endless });
  const [one, three] = await Promise.all([1, 3].map((jobs) => run(`solve pack --nodes 40000 --jobs ${jobs} --json`)));
  expect(one.rows).toHaveLength(11);
  expect(withoutTimes(three.rows)).toEqual(withoutTimes(one.rows));
});

test('--link opens the solution, after the --moves and on the --level-seed that it was found for', async () => {
  const { run } = sandbox({ 'a.json': dealt(1) });
  const [first] = (await run('replay a.json --level-seed 9 --json')).rows[0].legalMoves;
  const flags = `--level-seed 9 --moves ${first} --link --page https://games.example/gemfall/`;
  const [{ link, moves }] = (await run(`solve a.json ${flags} --nodes 5000 --json`)).rows;
  expect(link).toMatch(/^https:\/\/games\.example\/gemfall\/#game=/);
  const [replayed] = (await run(['replay', link, '--json'])).rows;
  expect(replayed.status).toBe('won');
  expect(replayed.turns.map(({ move }) => move)).toEqual([first, ...moves]);
});

test.each([
  ['a batch', 'a.json a.json'],
  ['one hard level', 'a.json'],
])('%s runs on a second thread, plugin and all, and Ctrl-C reports what was reached', async (_, files) => {
  const plugin = anyGemPlugin(
    `if (!globalThis.seen) fs.writeFileSync(isMainThread ? 'main' : 'thread', ''); globalThis.seen = true`,
  );
  const { start, path } = sandbox({ 'a.json': anyGem(1, 100_000), 'any.mjs': plugin });
  const { child, ended } = start(`solve ${files} --plugin any.mjs --algo idastar --jobs 2 --time 100 --json`);
  await until(() => existsSync(path('thread')) && existsSync(path('main')));
  child.kill('SIGINT');
  const { status, rows } = await ended;
  expect(rows).toMatchObject(files.split(' ').map(() => ({ status: 'unknown', reason: 'cancelled' })));
  expect(status).toBe(130);
});

test('a plugin that throws fails its own file only', async () => {
  const { run } = sandbox({
    'a.json': anyGem(1),
    'b.json': oneMove,
    'any.mjs': anyGemPlugin('throw new Error("oops")'),
  });
  const { rows, stderr } = await run('solve a.json b.json --plugin any.mjs --json');
  expect(rows).toMatchObject([{ status: 'error', message: 'oops' }, { status: 'solved' }]);
  expect(stderr).toBe('');
});

test('a level with no goal is solved only for its score', async () => {
  const { run } = sandbox({ 'a.json': { ...oneMove, goals: [], moves: 1 } });
  const [refused, scored] = await Promise.all([
    run('solve a.json --json'),
    run('solve a.json --maximize-score --json'),
  ]);
  expect(refused.rows[0].message).toContain('use --maximize-score');
  expect(scored.rows).toMatchObject([{ moves: ['c1-d1'], score: 30, optimal: true }]);
});

test('a level that lists no plugin is solved without the loaded ones', async () => {
  const files = { 'a.json': { ...oneMove, plugins: [] }, 'b.json': oneMove };
  const { run } = sandbox({ ...files, 'flat.mjs': "export default { name: 'flat', scoring: { multipliers: [2] } };" });
  expect((await run('solve a.json b.json --plugin flat.mjs --json')).rows.map(({ score }) => score)).toEqual([30, 60]);
});

test('a search that outgrows --memory ends as unknown', async () => {
  const { rows } = await sandbox(levels).run('solve hard.json --algo bfs --memory 80 --time 100 --json');
  expect(rows).toMatchObject([{ status: 'unknown', reason: 'memory' }]);
});

test('the table shows the moves, the proof and the trace', async () => {
  const { stdout } = await sandbox(levels).run('solve won.json bad.json --algo astar --trace');
  expect(stdout).toMatch(/^won\.json +solved +1 +proved +30 .*\n +c1-d1\n +nodes at each depth:/m);
  expect(stdout).toMatch(/^bad\.json +error +.*did you mean "board"/m);
});

test('--samples alone is not ignored in silence', async () => {
  expect((await sandbox(levels).run('solve won.json --samples 5')).stderr).toContain('--samples has no effect');
});
