import type { Plugin, PluginOptions } from '../rules/plugin.js';
import type { Rules } from '../rules/tables.js';
import type { Color } from './tile.js';

export const LEVEL_VERSION = 1;

export const LIMITS = {
  /** Rows or columns of a board. */
  boardSide: 26,
  /** Pieces in one column's queue. */
  queueLength: 10_000,
  moves: 1_000_000,
  maxCascades: 1000,
  goals: 16,
  /** Specials that a level and its plugins may add to the standard four. */
  customSpecials: 10,
  shapes: 24,
  /** Characters in a level's name. */
  nameLength: 200,
  /** Characters and values in `meta`, or in the options of a plugin's goal or refill. */
  metaSize: 100_000,
  metaNesting: 20,
  /** Actions in a saved game. */
  /** Words of a plugin source's memory, which has to fit beside the largest board where moves are played. */
  sourceMemory: 4096,
  savedActions: 20_000,
} as const;

export type Goal =
  | { readonly type: 'collect'; readonly color: Color; readonly count: number }
  | { readonly type: 'score'; readonly count: number }
  | { readonly type: 'clear'; readonly color?: Color }
  | { readonly type: 'jelly' | 'crates' | 'ingredients' }
  | { readonly type: 'custom'; readonly name: string; readonly options: PluginOptions };

export interface Refill {
  /** For each column, the cells that enter first. Empty when there are none. */
  readonly queues: readonly (readonly string[])[];
  /** How many pieces of each queue a player sees. */
  readonly visible: number;
  /** What follows the queues (`then` in a file), or the plugin source that replaces them. */
  readonly source: 'random' | 'none' | { readonly name: string; readonly options: PluginOptions };
}

export type Grid<Value> = readonly (readonly Value[])[];

/** A checked level with every default filled in. `parseLevel` makes one and `makeLevel` turns it back into file data. */
export interface Level {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Cells in their standard spelling, top row first; `parseTile` reads them. */
  readonly board: Grid<string>;
  readonly jelly: Grid<number> | null;
  readonly locks: Grid<number> | null;
  /** The move limit, or null for none. */
  readonly moves: number | null;
  /** The weight of each of COLORS in random draws. */
  readonly colors: readonly number[];
  readonly seed: number;
  readonly reseed: boolean;
  readonly stars: readonly number[];
  readonly par: number | null;
  readonly rules: Rules;
  readonly refill: Refill;
  readonly goals: readonly Goal[];
  readonly plugins: readonly Plugin[];
  readonly meta?: unknown;
}
