import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

export default mergeConfig(base, {
  test: {
    // This suite starts last and is the longest, so it would otherwise end alone, with a core idle.
    maxWorkers: '100%',
    globalSetup: './src/testing/global-setup.ts',
    expect: { poll: { timeout: 30_000 } },
  },
});
