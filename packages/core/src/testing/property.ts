import fc from 'fast-check';

const { GEMFALL_TEST_EFFORT = 1, GEMFALL_TEST_SEED = 1 } = process.env;

/** Checks a property on seeded cases. GEMFALL_TEST_EFFORT multiplies their number; GEMFALL_TEST_SEED picks others. */
export function forAll<Case>(cases: fc.Arbitrary<Case>, runs: number, check: (example: Case) => void): void {
  fc.assert(
    fc.property(cases, (example) => {
      check(example);
    }),
    { numRuns: Math.ceil(runs * Number(GEMFALL_TEST_EFFORT)), seed: Number(GEMFALL_TEST_SEED) },
  );
}
