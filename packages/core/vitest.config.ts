import { dirname, relative, resolve } from 'node:path';
import { mergeConfig } from 'vitest/config';
import base from '../../vitest.base.js';

const source = resolve(import.meta.dirname, 'src');
const isTestCode = (path: string): boolean => /testing|\.test\./.test(relative(source, path));

/**
 * Tests import the built entry points, as users do. Vitest's own loader makes each of the engine's tiny calls many times
 * slower. Any other module comes from the source, which still has its const enums, and is a second copy.
 */
const useBuiltFiles = {
  name: 'use-built-files',
  enforce: 'pre',
  resolveId(id: string, importer?: string) {
    if (!importer || !isTestCode(importer) || !/^\..*\/(index|internal)\.js$/.test(id)) return null;
    return resolve(source, '../dist', relative(source, resolve(dirname(importer), id)));
  },
};

export default mergeConfig(base, { plugins: [useBuiltFiles] });
