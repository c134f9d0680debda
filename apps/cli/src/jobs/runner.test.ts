import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Executor } from './executor.js';
import { Runner } from './runner.js';

/** Splits `count` items over an executor that takes `itemMs` for each, and returns the chunks. */
async function chunksOf(count: number, slots: number, itemMs: number) {
  const executor: Executor = {
    slots,
    chunkMs: 100,
    execute: async ({ input }) => ({ output: input, ms: (input as number[]).length * itemMs }),
    close: async () => {},
  };
  const chunks: number[][] = [];
  const itemsOf = (first: number, end: number) => Array.from({ length: end - first }, (_, index) => first + index);
  await new Runner(executor, new AbortController().signal).split('solve', count, itemsOf, (items) =>
    chunks.push(items),
  );
  return chunks;
}

test('a split covers every item once', async () => {
  const itemMs = fc.constantFrom(0, 0.01, 1, 5000);
  const property = fc.asyncProperty(fc.nat(2000), fc.integer({ min: 1, max: 40 }), itemMs, async (count, slots, ms) => {
    const items = (await chunksOf(count, slots, ms)).flat().sort((a, b) => a - b);
    expect(items).toEqual([...Array(count).keys()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('chunks start small, grow to the wanted time and end small', async () => {
  const sizes = (await chunksOf(6000, 2, 0.5)).map(({ length }) => length);
  expect(sizes[0]).toBe(1);
  expect(Math.max(...sizes)).toBe(200);
  expect(sizes.at(-1)).toBeLessThanOrEqual(25);
});

test('a failed chunk fails its split, and no more are begun', async () => {
  let begun = 0;
  const executor = {
    slots: 3,
    chunkMs: 100,
    close: async () => {},
    execute: async () => ({ fault: `chunk ${++begun}` }),
  };
  const split = new Runner(executor, new AbortController().signal).split(
    'solve',
    1000,
    () => null,
    () => {},
  );
  await expect(split).rejects.toThrow('chunk 1');
  expect(begun).toBe(3);
});
