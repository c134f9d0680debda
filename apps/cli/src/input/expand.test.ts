import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { expandInputs } from './expand.js';

const files = ['pack/10.json', 'pack/2.YAML', 'pack/notes.md', 'pack/more/1.txt', 'pack/out.csv', '[odd].json'];

async function expand(...names: string[]) {
  const { path } = sandbox(Object.fromEntries(files.map((file) => [file, ''])));
  const sources = await expandInputs(names.map(path), path('pack/out.csv'));
  return sources.map(({ file }) => relative(path(''), file));
}

test('a folder gives its levels at any depth, in natural order, without the --out file', async () => {
  expect(await expand('pack')).toEqual(['pack/2.YAML', 'pack/10.json', 'pack/more/1.txt']);
});

test('arguments keep their order, and a file that exists is never taken for a glob', async () => {
  expect(await expand('pack/**/*.{txt,json}', '[odd].json')).toEqual(['pack/10.json', 'pack/more/1.txt', '[odd].json']);
});

test.each(['redis://:hush@127.0.0.1:1', 'rediss://me:hu*sh@[::1]:1'])(
  '%s without --queue is never quoted back',
  (name) => expect(expandInputs([name])).rejects.toThrow(/^a Redis address is not a level; put --queue before it$/),
);
