import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { stampRows } from './journal-lines.js';
import { recover } from './recover.js';

const pinned = readFileSync(new URL('fixtures/results-v1.jsonl', import.meta.url));
const run = { gemfall: '1.0.0+0123abcd', options: '1111111111111111', plugins: 'none' };
const firstEnd = pinned.indexOf('\n') + 1;

test('format version 1 is read, and written, as pinned', async () => {
  const { path } = sandbox({ out: pinned });
  expect(Object.fromEntries(await recover(path('out'), run, () => true))).toEqual({
    'a.json': { start: 0, end: firstEnd },
    'é.json': { start: firstEnd, end: pinned.length },
  });
  const rows = [
    { file: 'é.json', bot: 'random', wins: 1 },
    { file: 'é.json', bot: 'greedy', wins: 7 },
  ];
  expect(stampRows(rows, run, 'b'.repeat(16))).toBe(pinned.subarray(firstEnd).toString());
});

test('a file cut at any byte keeps exactly its whole levels', async () => {
  const { path, write } = sandbox();
  const property = fc.asyncProperty(fc.nat(pinned.length - 1), async (size) => {
    write('out', pinned.subarray(0, size));
    await recover(path('out'), run, () => true);
    expect(readFileSync(path('out'))).toEqual(pinned.subarray(0, size < firstEnd ? 0 : firstEnd));
  });
  const edges = [1, firstEnd - 1, firstEnd, firstEnd + 10, pinned.indexOf('\n', firstEnd) + 1, pinned.length - 1];
  await fc.assert(property, { seed: 1, numRuns: 20, examples: edges.map((size) => [size]) });
});

test("a changed level's results are removed, and the others are found where they moved to", async () => {
  const { path } = sandbox({ out: pinned });
  const spans = await recover(path('out'), run, (file) => file !== 'a.json');
  expect([...spans]).toEqual([['é.json', { start: 0, end: pinned.length - firstEnd }]]);
  expect(readFileSync(path('out'))).toEqual(pinned.subarray(firstEnd));
});

test.each([
  ['by gemfall 1.0.0+0123abcd, and this is 2.0.0', { gemfall: '2.0.0' }, pinned],
  ['with other options', { options: 'other' }, pinned],
  ['with other plugins', { plugins: 'other' }, pinned],
  ['in format version 2', {}, pinned.toString().replaceAll('"version":1', '"version":2')],
  ['line 1 is not a result', {}, 'my notes, with no line end'],
  ['line 4 is not a result', {}, `${pinned}{"board":["RGB"]}\n`],
])('a file is refused untouched: %s', async (message, change, content) => {
  const { path } = sandbox({ out: content });
  await expect(recover(path('out'), { ...run, ...change }, () => true)).rejects.toThrow(message);
  expect(readFileSync(path('out'), 'utf8')).toBe(content.toString());
});
