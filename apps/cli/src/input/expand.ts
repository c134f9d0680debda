import { type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { PROJECT_FILE } from '@gemfall/core/files';
import { usageFault } from '../faults.js';
import { printWarning } from '../output/streams.js';
import { pluginFormats } from './plugins.js';
import { findProject, inProjectOrder, insideProject, strayNames } from './project.js';
import { fileSource, isAddress, type Source, sourceOf } from './sources.js';

const EXTENSIONS = ['json', 'jsonc', 'yaml', 'yml', 'txt', 'csv', 'tsv'];
const GLOB_CHARACTERS = /[*?[{]/;

const levelExtensions = (): string[] => [
  ...new Set([...EXTENSIONS, ...pluginFormats().map(({ extension }) => extension)]),
];

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Puts level-2 before level-10, whatever the locale. */
export function inNaturalOrder(files: readonly string[]): string[] {
  const keyed = files.map((file) => [`${file.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${file}`, file]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}

async function findFiles(name: string, isFolder: boolean): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  if (!isFolder)
    return glob(name.replaceAll('\\', '/'), { expandDirectories: false, absolute: resolve(name) === name });
  const options = { cwd: name, caseSensitiveMatch: false, ignore: ['**/node_modules'] };
  return (await glob(`**/*.{${levelExtensions().join()}}`, options)).map((file) => join(name, file));
}

const isProjectFile = (file: string): boolean => basename(file) === PROJECT_FILE;

/** Whether a search of a folder takes a file of this name. */
export const isLevelName = (name: string): boolean =>
  !isProjectFile(name) && levelExtensions().some((end) => name.toLowerCase().endsWith(`.${end.toLowerCase()}`));

/** A shell's `*.yaml` takes in the project's file too. */
export const withoutProjectFile = (names: readonly string[]): readonly string[] =>
  names.length > 1 ? names.filter((name) => !isProjectFile(name)) : names;

/** A file that was found, and not named, is read only if it really lies in its project. */
function foundSource(file: string): Source {
  const source = fileSource(file);
  const read = (): Uint8Array => {
    const found = findProject(file);
    if (found) insideProject(found, resolve(file));
    return source.read();
  };
  return { ...source, read };
}

function warnOfStrayNames(folder: string, files: readonly string[]): void {
  const found = findProject(folder);
  const [first, ...others] = found?.folder === resolve(folder) ? strayNames(found, files) : [];
  const more = others.length > 0 ? `, nor do ${others.length} more` : '';
  if (first !== undefined) printWarning(`${join(folder, PROJECT_FILE)}: "${first}" names no level${more}`);
}

async function expand(name: string, skipped: string | undefined): Promise<Source[]> {
  const stats = statOf(name);
  const isFolder = stats?.isDirectory() ?? false;
  const isGlob = !stats && GLOB_CHARACTERS.test(name) && !isAddress(name);
  if (!isFolder && !isGlob) return [await sourceOf(name)];
  const files = (await findFiles(name, isFolder)).filter((file) => resolve(file) !== skipped && !isProjectFile(file));
  if (isFolder) warnOfStrayNames(name, files);
  if (files.length > 0) return inProjectOrder(inNaturalOrder(files)).map(foundSource);
  const read = (): never => {
    throw usageFault(isFolder ? `this folder has no level file (.${EXTENSIONS.join(', .')})` : 'no file matches');
  };
  return [{ file: name, read }];
}

/** Turns arguments into sources, in order. Folders and globs leave out `outFile`, which the batch itself writes. */
export async function expandInputs(names: readonly string[], outFile?: string): Promise<Source[]> {
  if (names.length === 0) return [await sourceOf(undefined)];
  const found: Source[][] = [];
  for (const name of withoutProjectFile(names)) found.push(await expand(name, outFile && resolve(outFile)));
  return found.flat();
}
