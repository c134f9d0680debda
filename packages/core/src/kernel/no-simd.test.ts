import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const PLAY = `
  const { createKernel } = await import('${new URL('../../dist/kernel/index.js', import.meta.url)}');
  const { parseLevel } = await import('${new URL('../../dist/level/parse-level.js', import.meta.url)}');
  const board = ['_ ? ? I ? ? _ ? ?', '? ? ? ? ? ? ? ? ?', '? X2 ? ? ? S ? ? ?', '? ? ? _ ? ? ? ? ?', '? ? R- B+ ? ? ? * ?'];
  for (const rules of ['plain', 'classic', { swapIntoEmpty: true }]) {
    const kernel = createKernel(parseLevel({ board, rules, colors: 5 }));
    const [state, moves] = [kernel.createState(), kernel.createMoveList()];
    kernel.start(state);
    for (let turn = 0; turn < 200; turn++) {
      const count = kernel.listMoves(state, moves);
      console.log(moves.slice(0, count).join(), kernel.rows(state).join(), kernel.score(state), kernel.countSetUps(state));
      kernel.play(state, moves[turn % count], state);
    }
  }`;

const run = (prelude: string) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', prelude + PLAY], { encoding: 'utf8' });

it('plays the same games where WebAssembly is not allowed', () => {
  const withSimd = run('');
  expect(withSimd).toMatch(/five: 1/);
  expect(run('delete globalThis.WebAssembly;')).toBe(withSimd);
});
