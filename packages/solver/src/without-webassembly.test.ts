import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const PROGRAM = `
  const { createGame, parseLevel } = await import('@gemfall/core');
  const { createKernel } = await import('@gemfall/core/kernel');
  const { analyze, hint, solve } = await import('${new URL('../dist/index.js', import.meta.url)}');
  const board = ['_ ? ? I ? ? _ ? ?', '? ? ? ? ? ? ? ? ?', '? D2 ? ? ? S ? ? ?', '? ? ? _ ? ? ? ? ?', 'M ? R- B+ ? ? ? * ?'];
  const level = parseLevel({ board, rules: 'modern', moves: 8, goals: [{ type: 'collect', color: 'red', count: 45 }] });
  const results = [{ ...hint(createGame(level).view(), { nodes: 3000 }), ms: 0 }];
  for (const algorithm of ['idastar', 'astar', 'beam']) results.push({ ...(await solve(level, { algorithm, nodes: 8000 })), ms: 0 });
  for (const bot of ['random', 'greedy', 'average']) results.push({ ...(await analyze(level, { bot, games: 10 })), ms: 0 });
  console.log(JSON.stringify({ build: createKernel(level).build, results }));`;

const run = (prelude: string) =>
  JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', prelude + PROGRAM], { encoding: 'utf8' }));

it('gives the same hints, lines, node counts and bot games where WebAssembly is not allowed', () => {
  const { build, results } = run('');
  expect(build).toBe('webassembly');
  expect(run('delete globalThis.WebAssembly;')).toEqual({ build: 'javascript', results });
});
