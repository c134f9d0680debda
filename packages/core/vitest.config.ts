import { dirname, relative, resolve } from 'node:path';
import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

const source = resolve(import.meta.dirname, 'src');

/** Tests import the built files, as users do. Vitest's own loader makes each of the engine's tiny calls many times slower. */
const useBuiltFiles = {
  name: 'use-built-files',
  enforce: 'pre',
  resolveId(id: string, importer?: string) {
    if (!importer || !id.startsWith('.')) return null;
    const path = relative(source, resolve(dirname(importer), id));
    return /^\.\.|testing|\.test\./.test(path) || !path.endsWith('.js') ? null : resolve(source, '../dist', path);
  },
};

// Core keeps nothing between calls, and loading it afresh for each file would take longer than the tests.
export default mergeConfig(base, { plugins: [useBuiltFiles], test: { isolate: false } });
