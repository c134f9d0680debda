import type { Plugin, PluginOptions } from '../rules/plugin.js';
import type { Opener, Rules } from '../rules/tables.js';
import type { Position } from './position.js';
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
  /** Specials that a level and its plugins may add to the preset's. */
  customSpecials: 10,
  /** Rows that they may add to the preset's blockers. */
  customBlockers: 256,
  /** Rows that one level can come to hold. */
  heldBlockers: 24,
  groups: 32,
  groupLayers: 999,
  /** Actions in one list, and things that an action picks from. */
  actions: 8,
  things: 64,
  patience: 99,
  portals: 256,
  walls: 1300,
  belts: 64,
  spawners: 16,
  /** Cells and ranges in one list of cells. */
  listedCells: 676,
  shapes: 24,
  /** Characters in a level's name. */
  nameLength: 200,
  /** Characters and values in `meta`, or in the options of a plugin's goal or refill. */
  metaSize: 100_000,
  metaNesting: 20,
  /** Words of a plugin source's memory, which has to fit beside the largest board where moves are played. */
  sourceMemory: 4096,
  /** Actions in a saved game. */
  savedActions: 20_000,
} as const;

export type Goal =
  | { readonly type: 'collect'; readonly color: Color; readonly count: number }
  | { readonly type: 'score'; readonly count: number }
  | { readonly type: 'clear'; readonly color?: Color }
  /** Without a count, all of it. */
  | { readonly type: 'jelly' | 'ingredients'; readonly count?: number }
  | { readonly type: 'break' | 'destroy'; readonly blocker: string; readonly count?: number }
  /** In these two, `laser` means either laser. */
  | { readonly type: 'fire'; readonly special: string; readonly count: number }
  | { readonly type: 'combo'; readonly pair: readonly [string, string]; readonly count: number }
  | { readonly type: 'defuse'; readonly count: number }
  | { readonly type: 'paint' }
  | { readonly type: 'custom'; readonly name: string; readonly options: PluginOptions };

export interface Refill {
  /** For each column, the cells that enter first. Empty when there are none. */
  readonly queues: readonly (readonly string[])[];
  /** How many pieces of each queue a player sees. */
  readonly visible: number;
  /** What follows the queues (`then` in a file), or the plugin source that replaces them. */
  readonly source: 'random' | 'none' | { readonly name: string; readonly options: PluginOptions };
}

/** Turns some of the gems that enter into another piece. */
export interface Spawner {
  /** A cell in its standard spelling, such as `I`, `D2`, `R+` or `?(9)`. A `?` keeps the gem's colour. It may be a coat,
   * such as `sugar2`, so read it with `parseThing`. */
  readonly piece: string;
  /** The sources it watches, or null for all. */
  readonly at: readonly Position[] | null;
  /** It gives one when this many moves have begun since its last; null for never. */
  readonly every: number | null;
  /** It gives while the board holds fewer than `min`, and never once it holds `max`. */
  readonly min: number;
  readonly max: number | null;
  /** The most it gives in a game. */
  readonly total: number | null;
  /** The chance that any other entering gem becomes its piece. */
  readonly share: number;
}

/** A rectangle of cells that is one object. */
export interface Group {
  /** A fixed row or a cover. */
  readonly blocker: string;
  /** Its top left and bottom right cells. */
  readonly from: Position;
  readonly to: Position;
  readonly layers: number;
  /** The colour of each layer, if they have any. */
  readonly colors: readonly Color[] | null;
  /** It takes the place of the row's. */
  readonly opensBy: Opener | null;
}

/** A wall that can be broken. `from` is the upper or left of its two places, one of which may be a hole. */
export interface Edge {
  readonly from: Position;
  readonly to: Position;
  readonly blocker: string;
  readonly layers: number;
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
  /** The layers of each cover and coat that the file named, in table order. Its `locks` are here, as `lock`. */
  readonly covers: Readonly<Record<string, Grid<number>>>;
  readonly paint: Grid<number> | null;
  /** Where pieces enter and ingredients leave; null for the default. `flowOf` gives the cells either way. */
  readonly sources: readonly Position[] | null;
  readonly exits: readonly Position[] | null;
  readonly portals: readonly { readonly from: Position; readonly to: Position }[];
  /** Each lies between its two places. */
  readonly walls: readonly { readonly from: Position; readonly to: Position }[];
  /** The entries of a file's `walls` that can be broken. They are not among `walls`. */
  readonly edges: readonly Edge[];
  readonly groups: readonly Group[];
  /** Loops of cells. */
  readonly belts: readonly (readonly Position[])[];
  readonly spawners: readonly Spawner[];
  /** The move limit, or null for none. */
  readonly moves: number | null;
  /** The weight of each of COLORS in random draws. */
  readonly colors: readonly number[];
  /** What a `?` falls back on when no drawn colour fits, if not `colors`. Games saved under rules version 1 may need it. */
  readonly reserveColors: readonly Color[] | null;
  /** Null if the level names none. `dealsAfresh` says whether players get it, and `withSeed` picks a deal. */
  readonly seed: number | null;
  readonly reseed: boolean;
  readonly stars: readonly number[];
  readonly par: number | null;
  readonly rules: Rules;
  readonly refill: Refill;
  readonly goals: readonly Goal[];
  readonly plugins: readonly Plugin[];
  readonly meta?: unknown;
}
