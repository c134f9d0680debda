import { defineConfig } from 'vitest/config';

// These tests install packages, so they take minutes and need the registry; `npm test` leaves them out.
export default defineConfig({
  test: { include: ['*.test.ts'], fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
