import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    // Files share what is loaded, which saves much time. So a test may spy on a module, but not mock it.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built workspace packages run as Node loads them, at full speed and as users get them.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
