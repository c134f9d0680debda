import { type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { usageFault } from '../faults.js';
import { fileSource, isAddress, type Source, sourceOf } from './sources.js';

const EXTENSIONS = ['json', 'jsonc', 'yaml', 'yml', 'txt', 'csv', 'tsv'];
const GLOB_CHARACTERS = /[*?[{]/;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Puts level-2 before level-10, whatever the locale. */
function inNaturalOrder(files: readonly string[]): string[] {
  const keyed = files.map((file) => [`${file.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${file}`, file]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}

async function findFiles(name: string, isFolder: boolean): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  if (!isFolder)
    return glob(name.replaceAll('\\', '/'), { expandDirectories: false, absolute: resolve(name) === name });
  const options = { cwd: name, caseSensitiveMatch: false, ignore: ['**/node_modules'] };
  return (await glob(`**/*.{${EXTENSIONS.join()}}`, options)).map((file) => join(name, file));
}

async function expand(name: string, skipped: string | undefined): Promise<Source[]> {
  const stats = statOf(name);
  const isFolder = stats?.isDirectory() ?? false;
  const isGlob = !stats && GLOB_CHARACTERS.test(name) && !isAddress(name);
  if (!isFolder && !isGlob) return [await sourceOf(name)];
  const files = (await findFiles(name, isFolder)).filter((file) => resolve(file) !== skipped);
  if (files.length > 0) return inNaturalOrder(files).map(fileSource);
  const read = (): never => {
    throw usageFault(isFolder ? `this folder has no level file (.${EXTENSIONS.join(', .')})` : 'no file matches');
  };
  return [{ file: name, read }];
}

/** Turns arguments into sources, in order. Folders and globs leave out `outFile`, which the batch itself writes. */
export async function expandInputs(names: readonly string[], outFile?: string): Promise<Source[]> {
  if (names.length === 0) return [await sourceOf(undefined)];
  const found: Source[][] = [];
  for (const name of names) found.push(await expand(name, outFile && resolve(outFile)));
  return found.flat();
}
