import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from './commands/list.js';
import { BUILT, sandbox } from './testing/cli.js';
import { endless, oneMove, pack } from './testing/levels.js';

test('--help lists every command, and a command has examples', async () => {
  const { run } = sandbox();
  const [all, one] = await Promise.all([run('--help'), run('solve --help')]);
  for (const name of Object.keys(COMMANDS)) expect(all.stdout).toContain(`\n  ${name} `);
  expect(one.stdout).toMatch(/Examples:\n {2}gemfall solve /);
  expect([all.status, one.status]).toEqual([0, 0]);
});

test.each([
  ['slove a.json', 'Did you mean solve?'],
  ['solve a.json --algo dfs', 'Allowed choices are auto'],
  ['solve a.json --resume', '--resume needs the --out file'],
  ['replay a.json --plugin empty.mjs', '--plugin empty.mjs: its default export must be a plugin'],
])('%s is a usage error', async (args, message) => {
  const { status, stdout, stderr } = await sandbox({ 'a.json': oneMove, 'empty.mjs': '' }).run(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a closed pipe ends the program quietly', async () => {
  const { child, ended } = sandbox(pack(20)).start('solve pack --json');
  child.stdout?.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('names stay text in a terminal and in a spreadsheet', async () => {
  const name = '=1+1;\x1b[2J\u009b\u202e';
  const file = `${name}.json`;
  const { run } = sandbox({ [file]: { ...oneMove, name } });
  const [table, csv, json, replay] = await Promise.all(
    [['solve'], ['solve', '--csv'], ['solve', '--json'], ['replay']].map((args) => run([...args, file])),
  );
  for (const { stdout } of [table, csv, json, replay]) expect(stdout).toContain('=1+1;\\u001b[2J\\u009b\\u202e');
  expect(csv.stdout).toMatch(/^file,status,.*\n"'=1\+1;[^"]*",solved,1,c1-d1,true,/);
  expect(json.rows[0].file).toBe(file);
});

test('the built folder works alone, threads included, and says what --queue lacks', async () => {
  const { run, path } = sandbox({ 'a.json': endless });
  cpSync(BUILT, path('copy'), { recursive: true });
  const options = { built: path('copy'), env: { NODE_PATH: '' } };
  const [solved, queued] = await Promise.all([
    run('solve a.json a.json --time 0.3 --jobs 2 --json', options),
    run('worker --queue redis://nowhere.invalid', options),
  ]);
  expect(solved.rows.map(({ reason }) => reason)).toEqual(['time', 'time']);
  expect(queued.stderr).toContain('install bullmq and ioredis');
});
