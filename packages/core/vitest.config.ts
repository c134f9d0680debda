import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

// Core keeps nothing between calls, and loading it afresh for each file would take longer than the tests.
export default mergeConfig(base, { test: { isolate: false } });
