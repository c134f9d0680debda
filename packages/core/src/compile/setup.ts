import type { Level } from '../level/level.js';
import type { Tables } from './tables.js';

/** What is played: a level, or the part of it that a player sees. */
export interface Setup {
  readonly level: Level;
  readonly tables: Tables;
  readonly supply: Int32Array;
  readonly isSeen: boolean;
}
