import { type Level, type LevelFile, makeLevel, type Plugin, parseLevel } from '@gemfall/core';

/** A task that runs on the thread that sent its level need not parse and compile that again. */
const originals = new WeakMap<LevelFile, Level>();
const sent = new WeakMap<Level, LevelFile>();

/** The level as data that can go to any thread or machine. */
export function sendLevel(level: Level): LevelFile {
  const file = sent.get(level) ?? makeLevel(level);
  sent.set(level, file);
  originals.set(file, level);
  return file;
}

/** Reads what was sent. A level that names no plugin was read without any, so it takes none here either. */
export const receiveLevel = (file: LevelFile, plugins: readonly Plugin[]): Level =>
  originals.get(file) ?? parseLevel({ plugins: [], ...file }, { plugins });
