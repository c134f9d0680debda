import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

const source = resolve(import.meta.dirname, 'src');
const isTestCode = (path: string): boolean => /testing|\.test\./.test(relative(source, path));

/** Tests import the built files, as users do. Vitest's own loader makes each of the engine's tiny calls many times slower. */
const useBuiltFiles = {
  name: 'use-built-files',
  enforce: 'pre',
  resolveId(id: string, importer?: string) {
    if (!importer || !isTestCode(importer) || !/^\..*\.js$/.test(id)) return null;
    const path = resolve(dirname(importer), id);
    // A const enum exists only in the source.
    if (isTestCode(path) || readFileSync(path.replace(/js$/, 'ts'), 'utf8').includes('export const enum')) return null;
    return resolve(source, '../dist', relative(source, path));
  },
};

// Core keeps nothing between calls, and loading it afresh for each file would take longer than the tests.
export default mergeConfig(base, { plugins: [useBuiltFiles], test: { isolate: false } });
