import { type Level, type LevelWarning, levelWarnings, makeAction, type Plugin, parseActions } from '@gemfall/core';
import { type ReadOptions, readGame } from '@gemfall/core/files';
import type { LevelOptions, MovesOptions } from '../options/shared.js';
import { printWarning } from '../output/streams.js';
import { pluginFormats } from './plugins.js';
import { findProject } from './project.js';
import type { Source } from './sources.js';

export interface LoadedLevel {
  readonly file: string;
  /** With --level-seed applied. */
  readonly level: Level;
  /** Those of a saved game or link, then those of --moves. They have not been played yet. */
  readonly moves: string[];
  /** What reading skipped or guessed. */
  readonly doubts: readonly LevelWarning[];
}

export interface LoadOptions extends LevelOptions, MovesOptions {
  readonly plugins: readonly Plugin[];
  /** For a command that reports a level's warnings itself. */
  readonly quiet?: boolean;
}

/** How a file at this path is read: through its project, and as the flags say. */
export function readOptionsOf(fileName: string | undefined, { plugins, legend, mask, from }: LoadOptions): ReadOptions {
  return { fileName, plugins, legend, mask, from, formats: pluginFormats(), project: findProject(fileName)?.project };
}

export function loadLevel(source: Source, options: LoadOptions, bytes: Uint8Array = source.read()): LoadedLevel {
  const { file, fileName } = source;
  const { levelSeed, quiet } = options;
  const doubts: LevelWarning[] = [];
  const read = readGame(bytes, { ...readOptionsOf(fileName, options), onWarning: (doubt) => doubts.push(doubt) });
  const level = levelSeed === undefined ? read.level : { ...read.level, seed: levelSeed };
  if (!quiet) for (const { message } of [...doubts, ...levelWarnings(level)]) printWarning(`${file}: ${message}`);
  return {
    file,
    level,
    doubts,
    moves: [...read.moves, ...parseActions(options.moves ?? '').map(makeAction)],
  };
}
