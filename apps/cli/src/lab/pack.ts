import { statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import type { Level } from '@gemfall/core';
import { expandInputs, withoutProjectFile } from '../input/expand.js';
import { loadLevel } from '../input/load.js';
import { loadPlugins } from '../input/plugins.js';
import type { Source } from '../input/sources.js';
import type { LevelOptions } from '../options/shared.js';

export interface PackSource extends Source {
  /** Its path within the folder that was named, or else its own name. */
  readonly place: string;
}

export function isFolder(name: string): boolean {
  try {
    return statSync(name).isDirectory();
  } catch {
    return false;
  }
}

/** Like `expandInputs`. `ownFiles` are the command's sheets, models and results, which a folder may hold too. */
export async function expandPack(
  names: readonly string[],
  ownFiles: readonly (string | undefined)[],
): Promise<PackSource[]> {
  const skipped = ownFiles.flatMap((file) => (file === undefined ? [] : resolve(file)));
  const groups: PackSource[][] = [];
  for (const name of names.length > 0 ? withoutProjectFile(names) : [undefined]) {
    const folder = name !== undefined && isFolder(name) ? name : undefined;
    const sources = await expandInputs(name === undefined ? [] : [name]);
    const levels = sources.filter(({ file }) => file === name || !skipped.includes(resolve(file)));
    const placeOf = (file: string): string => (folder === undefined ? basename(file) : relative(folder, file));
    groups.push(levels.map((source) => ({ ...source, place: placeOf(source.file) })));
  }
  return groups.flat();
}

/** For a look at levels before the work starts. A bad file gives null, and is reported when its turn comes. */
export async function createPeeker(options: LevelOptions): Promise<(source: Source) => Level | null> {
  const { legend, mask, from, levelSeed } = options;
  const plugins = await loadPlugins(options.plugin);
  return (source) => {
    try {
      return loadLevel(source, { legend, mask, from, levelSeed, plugins, quiet: true }).level;
    } catch {
      return null;
    }
  };
}
