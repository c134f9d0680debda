import type { Level } from './level.js';
import { requireParsed } from './require-parsed.js';

/** A level with the seed that is being played. */
export type DealtLevel = Level & { readonly seed: number };

/** Whether each attempt gets a new deal: the level names no seed, or says `reseed: true`. */
export function dealsAfresh(level: Level): boolean {
  requireParsed(level);
  return level.reseed || level.seed === null;
}

/** One deal of a level: by default that of its own seed, or of 0. Later attempts are dealt as they were before. */
export function withSeed(level: Level, seed?: number): DealtLevel {
  const reseed = dealsAfresh(level);
  const played = seed ?? level.seed ?? 0;
  return played === level.seed ? (level as DealtLevel) : { ...level, seed: played, reseed };
}
