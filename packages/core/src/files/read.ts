import type { Level } from '../level/level.js';
import { openFile, type ReadOptions } from './open.js';

/** Reads a level (with no moves), a saved game or a link. Throws a GemfallError that names the place and cause. */
export function readGame(input: string | Uint8Array, options: ReadOptions = {}): { level: Level; moves: string[] } {
  const { level, moves } = openFile(input, options);
  return { level, moves };
}

/** Reads a level file; of a saved game or link, only the level. */
export function readLevel(input: string | Uint8Array, options: ReadOptions = {}): Level {
  return openFile(input, options).level;
}
