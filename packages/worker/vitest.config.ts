import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

// No test here mocks a module, so the files can share one loaded engine.
export default mergeConfig(base, { test: { isolate: false } });
