import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

export default mergeConfig(base, {
  // Sharing modules between files saves loading Playwright for each.
  test: { isolate: false, globalSetup: './src/testing/global-setup.ts', expect: { poll: { timeout: 30_000 } } },
});
