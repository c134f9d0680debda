import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

export default mergeConfig(base, {
  test: { globalSetup: './src/testing/global-setup.ts', expect: { poll: { timeout: 30_000 } } },
});
