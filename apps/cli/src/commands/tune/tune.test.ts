import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';

const yaml = (moves: number, count = 20) =>
  `# Mine\nmoves: ${moves} # for now\ncolors: 4\nrules: plain\nreseed: true\nboard: |\n${'  ?????\n'.repeat(5)}` +
  `goals:\n  - { type: collect, color: red, count: ${count} }\n`;

it('tunes a ramp under the same names, alike on any number of threads', async () => {
  const { run, path } = sandbox({ 'l/1.yaml': yaml(3), 'l/w/2.yaml': yaml(30) });
  const tuneInto = (out: string, jobs: number) =>
    run(`tune l --win-rate 0.7-0.95 --ramp-to 0.1-0.4 --moves 3-30 --out ${out} -j ${jobs} --json`);
  const [{ status, rows }] = await Promise.all([tuneInto('one', 1), tuneInto('two', 2)]);
  expect(status).toBe(0);
  const measured = (await run('analyze one --bot greedy --games 400 --seed 5 --json')).rows;
  for (const [index, name] of ['1.yaml', 'w/2.yaml'].entries()) {
    const { edits, band } = rows[index];
    expect(band).toEqual(
      [
        [0.7, 0.95],
        [0.1, 0.4],
      ][index],
    );
    for (const out of ['one', 'two']) expect(readFileSync(path(`${out}/${name}`), 'utf8')).toBe(yaml(edits[0].to));
    expect(measured[index].winRate).toSatisfy((rate: number) => rate > band[0] && rate < band[1]);
  }
});

it('takes targets from a sheet, and copies the levels that it skips or cannot tune', async () => {
  const { run, path } = sandbox({
    ...{ 'l/a.yaml': yaml(9, 2), 'l/b.yaml': yaml(9), 'l/c.yaml': '{' },
    'l/plan.csv': 'Level;Target\na;20-40%\nz;0,5\n',
  });
  const args = 'tune l --targets l/plan.csv --moves 8-12 --counts 1 --games 40 --out l/t --json';
  const { rows, stderr } = await run(args);
  expect(rows).toMatchObject([
    { status: 'failed', reason: expect.stringContaining('too easy for the bounds: even with 8 moves') },
    { status: 'skipped' },
    { status: 'error' },
  ]);
  expect(stderr).toContain('line 3: "z" is not among the levels');
  expect(readFileSync(path('l/t/a.yaml'), 'utf8')).toBe(yaml(9, 2));
  expect((await run(`${args} --force`)).rows).toEqual(rows);
  expect((await run('tune l/a.yaml --win-rate 0.2-0.4 --moves 9 --games 40 --out u')).status).toBe(1);
});

it.each([
  ['a/x.yaml --win-rate 0.3-0.5 --out a', 'exists; choose another --out'],
  ['a b --win-rate 0.3-0.5 --out t', 'would both be written'],
  ['a --out t', 'give a target'],
  ['a --ramp-to 0.3-0.5 --out t', '--ramp-to needs --win-rate'],
  ['- --win-rate 0.3-0.5 --out t', 'tune needs files'],
  ['a --win-rate 0.3-0.5 --moves 9-3 --out t', 'the lower first'],
])('refuses %s before any work', async (args, message) => {
  const { run, path } = sandbox({ 'a/x.yaml': yaml(3), 'b/x.yaml': yaml(3) });
  expect(await run(`tune ${args}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect([readFileSync(path('a/x.yaml'), 'utf8'), existsSync(path('t'))]).toEqual([yaml(3), false]);
});
