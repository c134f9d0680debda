import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const dist = new URL('../../dist/', import.meta.url);

/** The builds that a new process gives its first four kernels, when `fault` has tampered with the binary's exports. */
function buildsWith(fault: string) {
  const program = `
    const { parseLevel } = await import('${dist}index.js');
    const { createKernel } = await import('${dist}kernel/index.js');
    const { Instance } = WebAssembly;
    let calls = 0;
    WebAssembly.Instance = function (module, imports) {
      const { exports } = new Instance(module, imports);
      return { exports: { ...exports, ${fault} } };
    };
    console.log([1, 2, 3, 4].map(() => createKernel(parseLevel({ board: ['RRBR'] })).build[0]).join(''));`;
  return execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }).trim();
}

it.each([
  ['plays rightly', '', 'wwww'],
  ['deals wrongly', 'deal: (a, b) => exports.deal(a + 1, b)', 'jjjj'],
  ['traps', 'playOut() { throw new WebAssembly.RuntimeError(); }', 'jjjj'],
  ['goes wrong once it is busy', 'deal: (a, b) => exports.deal(a, ++calls > 2 ? 0 : b)', 'wwwj'],
])('uses JavaScript unless the binary plays the pinned moves: one that %s', (_, fault, builds) => {
  expect(buildsWith(fault)).toBe(builds);
});
