import { expect, it } from 'vitest';
import { sandbox } from '../testing/cli.js';

const board = ['????', '????', '????', '????'];
const files = {
  'levels/a.json': { board },
  'levels/b.json': { board: ['RRR?', ...board] },
  'c.json': { board: [...board, 'S???'], jelly: [...Array(4).fill('0000'), '1000'], goals: [{ type: 'jelly' }] },
  'd.json': { board, mvoes: 3 },
};

it('names the cells of each finding, goes on after a bad file, and fails on an error', async () => {
  const { run } = sandbox(files);
  const [mixed, failed] = await Promise.all([run('check d.json levels --json'), run('check c.json')]);
  expect(mixed.rows).toMatchObject([
    { status: 'error', message: expect.stringContaining('"moves"') },
    { status: 'ok', findings: [] },
    { status: 'warned', warnings: 1, findings: [{ code: 'drawn-run', cells: ['a1', 'b1', 'c1'] }] },
  ]);
  expect(failed.stdout).toContain('error: no gem can ever be cleared on this jelly: a5 [unreachable-jelly]');
  expect([mixed.status, failed.status]).toEqual([2, 2]);
});

it('fails on a warning only when strict', async () => {
  const { run } = sandbox(files);
  const runs = await Promise.all([run('check levels'), run('check levels --strict')]);
  expect(runs.map(({ status }) => status)).toEqual([0, 2]);
});

it('what reading skipped, and an opening that is not the drawing, reach every command', async () => {
  const { run } = sandbox({ 'a.txt': 'Level 1\nTarget score 3000\n1234\n3412\n1234\n3412', 'mask.txt': '011\n110' });
  const [checked, replayed, masked] = await Promise.all(
    ['check a.txt --json', 'replay a.txt', 'replay mask.txt'].map((args) => run(args)),
  );
  expect(checked.rows[0].findings).toMatchObject([{ code: 'no-opening-move' }, { code: 'doubtful-reading' }]);
  expect(replayed.stderr).toMatch(/line 2: "Target score 3000" .* was skipped.*\n.*shuffled before move 1/);
  expect(masked.stderr).toContain('(see --mask)');
});
