import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, sandbox } from '../testing/cli.js';
import { anyGem, anyGemPlugin, oneMove, pack, unsolvable, withoutTimes } from '../testing/levels.js';

test.each(['SIGINT', 'SIGKILL'] as const)('after %s, --resume loses and doubles no line', async (signal) => {
  // The third level interrupts its own search, so the moment is the same on every machine.
  const interrupt = `if (count === 13 && process.env.SIGNAL) { process.kill(process.pid, process.env.SIGNAL); delete process.env.SIGNAL; }`;
  const { run, path } = sandbox({ ...pack(6), 'pack/3.json': anyGem(1, 13), 'any.mjs': anyGemPlugin(interrupt) });
  const solve = 'solve pack --plugin any.mjs --nodes 3000 --json';
  const saved = () => jsonLines(readFileSync(path('out.jsonl'), 'utf8')).map(({ batch: _, ...row }) => row);

  const stopped = await run(`${solve} --jobs 1 --out out.jsonl`, { env: { SIGNAL: signal } });
  expect(stopped.status).toBe(signal === 'SIGINT' ? 130 : null);
  const early = saved();
  expect(early.length).toBeOneOf([2, 3]);

  const [resumed, whole] = await Promise.all([run(`${solve} --jobs 2 --out out.jsonl --resume`), run(solve)]);
  expect(resumed.rows.slice(0, early.length)).toEqual(early);
  expect(withoutTimes(resumed.rows)).toEqual(withoutTimes(whole.rows));
  expect(saved().sort((a, b) => a.file.localeCompare(b.file))).toEqual(resumed.rows);
});

test('--resume does changed and broken levels again, and refuses changed flags and plugins', async () => {
  const { run, path, write } = sandbox({
    'a.json': oneMove,
    'b.json': unsolvable,
    'c.json': '{',
    'rules/main.mjs': "export { default } from './part.mjs';",
    'rules/part.mjs': anyGemPlugin(),
  });
  const solve = 'solve . --plugin rules/main.mjs --json --out out.json';
  await run(solve);
  expect((await run(solve)).stderr).toContain('the file exists; add --resume');

  write('a.json', unsolvable);
  write('c.json', oneMove);
  const resumed = await run(`${solve} --resume`);
  expect(resumed.rows.map(({ status }) => status)).toEqual(['unsolvable', 'unsolvable', 'solved']);
  expect(resumed.stderr).toContain('1 level done; 1 level changed');
  const saved = readFileSync(path('out.json'), 'utf8');
  expect(
    jsonLines(saved)
      .map(({ file, status }) => `${file} ${status}`)
      .sort(),
  ).toEqual(['a.json unsolvable', 'b.json unsolvable', 'c.json solved']);

  expect((await run(`${solve} --resume --level-seed 4`)).stderr).toContain('with other options');
  write('rules/part.mjs', anyGemPlugin('// changed\n'));
  expect((await run(`${solve} --resume`)).stderr).toContain('with other plugins');
  expect(readFileSync(path('out.json'), 'utf8')).toBe(saved);
});
