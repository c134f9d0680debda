import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT, sandbox } from '../testing/cli.js';
import { dealt } from '../testing/levels.js';
import { replaceFile } from './write-file.js';

const large = dealt(1, { meta: 'x'.repeat(5000) });

// A limit on a file's size fails a write as a full disk does: at once, or part of the way through.
test.skipIf(process.platform === 'win32').each([
  [0, 'generate --count 1 --out out --force -j 1'],
  [0, 'tune a.json --win-rate 0.1-0.9 --out out -j 1'],
  [0, 'convert a.json --out out/new.yaml'],
  [1, 'convert a.json --out out/level-001.yaml --force'],
])('with room for %i blocks, %s leaves the folder as it was', (blocks, command) => {
  const { path } = sandbox({ 'a.json': large, 'out/level-001.yaml': 'mine' });
  const script = `ulimit -f ${blocks}; exec "$0" "$1" ${command}`;
  const run = spawnSync('sh', ['-c', script, process.execPath, join(BUILT, 'main.js')], { cwd: path('.') });
  expect(`${run.stdout}${run.stderr}`).toContain('cannot write out/');
  expect(run.status).toBe(2);
  expect(readdirSync(path('out'))).toEqual(['level-001.yaml']);
  expect(readFileSync(path('out/level-001.yaml'), 'utf8')).toBe('mine');
});

test('a link keeps pointing at the file, which is replaced', () => {
  const { path } = sandbox({ 'a.txt': 'old' });
  symlinkSync(path('a.txt'), path('link.txt'));
  replaceFile(path('link.txt'), 'new');
  expect([lstatSync(path('link.txt')).isSymbolicLink(), readFileSync(path('a.txt'), 'utf8')]).toEqual([true, 'new']);
});
