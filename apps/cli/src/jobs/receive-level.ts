import { type Level, type LevelFile, type Plugin, parseLevel } from '@gemfall/core';

/** Reads what `makeLevel` sent. A level that names no plugin was read without any, so it takes none here either. */
export const receiveLevel = (file: LevelFile, plugins: readonly Plugin[]): Level =>
  parseLevel({ plugins: [], ...file }, { plugins });
