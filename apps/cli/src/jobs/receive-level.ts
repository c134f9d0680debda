import { type Level, type LevelFile, makeLevel, type Plugin, parseLevel } from '@gemfall/core';

/** A task that runs on the thread that sent its level need not parse and compile that again. */
const originals = new WeakMap<LevelFile, Level>();

/** The level as data that can go to any thread or machine. */
export function sendLevel(level: Level): LevelFile {
  const file = makeLevel(level);
  originals.set(file, level);
  return file;
}

/** Reads what was sent. A level that names no plugin was read without any, so it takes none here either. */
export const receiveLevel = (file: LevelFile, plugins: readonly Plugin[]): Level =>
  originals.get(file) ?? parseLevel({ plugins: [], ...file }, { plugins });
