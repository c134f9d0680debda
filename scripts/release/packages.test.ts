import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { cli, libraries, packInto, root, run, scratchFolder, tarballIn } from './published.js';

const scratch = scratchFolder();
const tool = (name: string, ...args: string[]) => run(root, join(root, 'node_modules/.bin', name), ...args);

beforeAll(() => void packInto(scratch));

describe.each([...libraries, cli])('$name', (published) => {
  const tarball = tarballIn(scratch, published);

  it('passes publint', () => expect(tool('publint', 'run', tarball, '--strict')).toContain('All good'));

  it.runIf(published !== cli)('has types that resolve for every entry point', () => {
    const entries = Object.keys(published.entries);
    expect(tool('attw', tarball, '--profile', 'esm-only', '--entrypoints', ...entries)).toContain('bundler');
  });

  it('holds its README, licence and source maps, and no tests', () => {
    const files = run(scratch, 'tar', '-tzf', tarball)
      .trim()
      .split('\n')
      .map((file) => file.replace('package/', ''));
    const main = published === cli ? 'dist/main.js' : 'dist/index.js';
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', main, `${main}.map`]));
    expect(files.filter((file) => /\.test\.|(^|\/)(testing|fixtures|src)\//.test(file))).toEqual([]);
  });

  it.runIf(published !== cli)("leaves RxJS to the user's project", () => {
    const manifest = run(scratch, 'tar', '-xzOf', tarball, 'package/package.json');
    expect(manifest).not.toContain('workspace:');
    expect(JSON.parse(manifest).peerDependencies).toHaveProperty('rxjs');
    expect(JSON.parse(manifest).dependencies ?? {}).not.toHaveProperty('rxjs');
  });
});

it('releases the command line with the libraries that are bundled in it, which changesets does not know of', () => {
  const folder = join(root, '.changeset');
  const pending = readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => readFileSync(join(folder, file), 'utf8').split('---')[1])
    .join('');
  const bundled = /@gemfall\/(core|solver|worker|board)/.test(pending);
  expect(!bundled || /^["']?gemfall["']?:/m.test(pending), 'add a changeset for gemfall').toBe(true);
});
