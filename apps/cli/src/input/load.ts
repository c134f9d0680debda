import { type Level, levelWarnings, makeMove, type Plugin, parseMoves } from '@gemfall/core';
import { readGame } from '@gemfall/core/files';
import type { LevelOptions, MovesOptions } from '../options/shared.js';
import { printWarning } from '../output/streams.js';
import type { Source } from './sources.js';

export interface LoadedLevel {
  readonly file: string;
  /** With --level-seed applied. */
  readonly level: Level;
  /** Those of a saved game or link, then those of --moves. They have not been played yet. */
  readonly moves: string[];
}

export interface LoadOptions extends LevelOptions, MovesOptions {
  readonly plugins: readonly Plugin[];
  /** For a command that reports a level's warnings itself. */
  readonly quiet?: boolean;
}

export function loadLevel(source: Source, options: LoadOptions, bytes: Uint8Array = source.read()): LoadedLevel {
  const { file, fileName } = source;
  const { plugins, legend, mask, levelSeed, quiet } = options;
  const { level, moves } = readGame(bytes, { fileName, plugins, legend, mask });
  if (!quiet) for (const { message } of levelWarnings(level)) printWarning(`${file}: ${message}`);
  return {
    file,
    level: levelSeed === undefined ? level : { ...level, seed: levelSeed },
    moves: [...moves, ...parseMoves(options.moves ?? '').map(makeMove)],
  };
}
