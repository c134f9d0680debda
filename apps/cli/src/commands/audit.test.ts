import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';

const board = ['R R B R', 'G B G Y', 'Y P M O'];
const project = 'rules: { preset: modern, shuffle: false }';

function logOf(pick: string, lastRow: string, level = '../pack/12.json') {
  const entered = { a1: ['G'], b1: ['Y'], c1: ['P'] };
  const action = { move: 'c1-d1', entered, picks: [pick], board: ['G Y P B', 'G B G Y', lastRow] };
  return `${JSON.stringify({ level, board })}\n${JSON.stringify(action)}\n`;
}

const pack = { 'pack/gemfall.yaml': project, 'pack/12.json': { board } };

test("audits a folder's logs, each on a level that it finds from there, under that level's project", async () => {
  const { run } = sandbox({ ...pack, 'logs/10.jsonl': logOf('a3', 'M P M O'), 'logs/9.jsonl': logOf('b3', 'Y M M O') });
  const { status, rows } = await run('audit logs --json');
  expect(rows).toMatchObject([
    { file: 'logs/9.jsonl', status: 'same', actions: 1 },
    { file: 'logs/10.jsonl', status: 'differs', at: 1, rule: 'spreading', cells: expect.arrayContaining(['a3']) },
  ]);
  expect(status).toBe(1);
});

test('draws both boards side by side, with the round and the rule', async () => {
  const { run } = sandbox({ ...pack, 'logs/a.jsonl': logOf('b3', 'Y M M O').replace('G Y P B', 'G O P B') });
  expect((await run('audit logs/a.jsonl')).stdout).toContain(
    [
      'logs/a.jsonl: differs at action 1, c1-d1 (line 2)',
      '  b1 is O in the log, and Y by the rules',
      '  in play: round 1, refill',
      '',
      'The log            The rules',
      '    a  b  c  d         a  b  c  d',
      ' 1  G [O] P  B      1  G [Y] P  B',
    ].join('\n'),
  );
});

test('names a level that it cannot read, and goes on to the next log', async () => {
  const { run } = sandbox({
    ...pack,
    'logs/a.jsonl': logOf('b3', '', 'gone.json'),
    'logs/b.jsonl': logOf('b3', 'Y M M O'),
  });
  const { status, stdout, stderr } = await run('audit logs');
  expect(stderr).toContain('logs/a.jsonl: line 1, level: gone.json: ');
  expect([status, stdout]).toEqual([2, 'logs/b.jsonl: the same, over 1 action\n']);
});

test('agrees with the log that replay writes', async () => {
  const { run } = sandbox(pack);
  const { stdout } = await run('replay pack/12.json --moves c1-d1 --log');
  expect(await run('audit', { input: stdout })).toMatchObject({ status: 0, stdout: '-: the same, over 1 action\n' });
});
