import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { init, parse } from 'es-module-lexer/minimal';
import { loadPlugins } from '../../input/plugins.js';

export interface PluginModules {
  /** The text of `plugins/N.js`. */
  readonly texts: readonly string[];
  /** The addresses of those that were named on the command line. */
  readonly entries: readonly string[];
}

/**
 * The --plugin files that hold rules, and the modules that they import by a relative path, as the page can load them.
 * Bots and formats run only in this process. The page gets its own copy of core, and can import no other package.
 */
export async function pluginModules(files: readonly string[] = []): Promise<PluginModules> {
  const paths: string[] = [];
  const nameOf = (path: string): string => `${paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1}.js`;
  const entries: string[] = [];
  for (const file of files)
    if ((await loadPlugins([file])).length > 0) entries.push(`plugins/${nameOf(resolve(file))}`);
  if (entries.length > 0) await init();

  const texts: string[] = [];
  for (const path of paths) {
    const source = readFileSync(path, 'utf8');
    const imports = path.endsWith('.json') ? [] : parse(source)[0].filter(({ d, n }) => d === -1 && n);
    const text = imports.reduceRight((code, { n = '', s, e }) => {
      const address = n.startsWith('.')
        ? `./${nameOf(resolve(dirname(path), n))}`
        : n === '@gemfall/core'
          ? '../core.js'
          : n;
      return code.slice(0, s) + address + code.slice(e);
    }, source);
    texts.push(text);
  }
  return { texts, entries };
}
