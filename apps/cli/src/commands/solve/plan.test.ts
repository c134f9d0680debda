import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planSearches } from './plan.js';

const MACHINE_MB = 16_384;
const count = fc.integer({ min: 1, max: 64 });
const memory = fc.integer({ min: 128, max: 8192 });
const check = (property: fc.IProperty<unknown>) => fc.assert(property, { seed: 1 });

test('one level gets every other thread as a helper, and many levels get a thread each', () => {
  expect(planSearches({ levels: 1, jobs: 4 }, MACHINE_MB)).toEqual({ jobs: 4, memoryMb: 1024, helpers: 3 });
  expect(planSearches({ levels: 2, jobs: 4 }, MACHINE_MB)).toEqual({ jobs: 4, memoryMb: 1024, helpers: 1 });
  expect(planSearches({ levels: 9, jobs: 4 }, MACHINE_MB)).toEqual({ jobs: 4, memoryMb: 1024, helpers: 0 });
});

test('the searches that run at once fit in --memory with room for the process', () => {
  check(
    fc.property(count, count, memory, fc.option(fc.nat(1e9), { nil: undefined }), (levels, jobs, memory, nodes) => {
      const plan = planSearches({ levels, jobs, memory, nodes }, MACHINE_MB);
      expect(plan.jobs).toBeLessThanOrEqual(jobs);
      expect((plan.jobs / (1 + plan.helpers)) * plan.memoryMb).toBeLessThanOrEqual(memory - 64);
    }),
  );
});

test('under a node limit, a search is the same for any --jobs and any number of files', () => {
  check(
    fc.property(count, count, fc.option(memory, { nil: undefined }), fc.nat(1e9), (levels, jobs, memory, nodes) => {
      const { memoryMb } = planSearches({ levels: 1, jobs: 1, memory, nodes }, MACHINE_MB);
      expect(planSearches({ levels, jobs, memory, nodes }, MACHINE_MB)).toMatchObject({ memoryMb, helpers: 0 });
    }),
  );
});
