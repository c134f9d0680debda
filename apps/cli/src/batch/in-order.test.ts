import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mapInOrder } from './in-order.js';

const { signal } = new AbortController();

test('results come in input order, whatever order they finish in', async () => {
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(fc.nat()),
    fc.integer({ min: 1, max: 5 }),
    async (clock, items, width) => {
      const emitted: number[] = [];
      await clock.waitFor(
        mapInOrder(
          items,
          { width, signal },
          (item) => clock.schedule(Promise.resolve(item)),
          (item) => emitted.push(item),
        ),
      );
      expect(emitted).toEqual(items);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('one slow item cannot make the results behind it pile up', async () => {
  let begun = 0;
  let begunWhileWaiting = 0;
  const work = async (_: null, index: number) => {
    begun++;
    if (index > 0) return;
    await new Promise(setImmediate);
    begunWhileWaiting = begun;
  };
  await mapInOrder(Array(10_000).fill(null), { width: 3, signal }, work, () => {});
  expect([begunWhileWaiting, begun]).toEqual([1000, 10_000]);
});
