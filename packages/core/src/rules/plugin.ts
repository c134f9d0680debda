import type { TableChanges } from './tables.js';

// Plugin code runs inside every simulated move, so it is handed numbers and reused arrays:
// a cell is `row * width + column`, and a colour is its index in COLORS, or -1 for none.

/** The pieces cleared in one round, in reading order. Valid only during the call it is passed to. */
export interface ClearedPieces {
  /** Counted from 1 within the move. */
  readonly round: number;
  /** How many entries of `cells` and `colors` are in use. */
  readonly count: number;
  readonly cells: Int32Array;
  readonly colors: Int8Array;
  /** The special that entry `index` was, or null for a plain gem. */
  specialAt(index: number): string | null;
}

/** The settled board. Valid only during the call it is passed to. */
export interface BoardReader {
  colorAt(cell: number): number;
  specialAt(cell: number): string | null;
}

export interface BoardSize {
  readonly width: number;
  readonly height: number;
}

/** A goal that is counted up round by round, or one that is read off the board. Both must be pure. */
export type CustomGoal =
  | { readonly label: string; readonly target: number; gain(cleared: ClearedPieces): number }
  | { readonly label: string; left(board: BoardReader): number };

/** Where new gems come from. Whatever must outlast a move belongs in `memory`, which is part of the game state. */
export interface RefillSource {
  /** The 32-bit words that `memory` starts with. */
  readonly memory: readonly number[];
  /** Whether a player cannot tell what comes next. It must be true if `next` calls `draw`. */
  readonly hidden: boolean;
  /** The colour that enters `column`, or -1 to leave the cell empty. `draw` takes one from the column's random stream. */
  next(memory: Int32Array, column: number, draw: () => number): number;
  /** Called after each round's clearing, before anything falls. */
  onCleared?(memory: Int32Array, cleared: ClearedPieces): void;
  /** The colours a player sees waiting above `column`, next first. */
  upcoming?(memory: Int32Array, column: number): number[];
  /**
   * Overwrites the parts of `memory` that a player cannot see, using only `random` (from 0 to 1).
   * Hints and bots rely on it, so a hidden source with memory must have one.
   */
  guess?(memory: Int32Array, random: () => number): void;
}

/** The keys a level wrote beside `type` or `source`. Throw an Error to refuse them. */
export type PluginOptions = Readonly<Record<string, unknown>>;

/** Rules added from outside. Levels and saved games record its `name`, and are refused without it. */
export interface Plugin extends TableChanges {
  readonly name: string;
  /** Goal types, used in a level as `{ type: NAME, ...options }`. */
  readonly goals?: Readonly<Record<string, (options: PluginOptions, size: BoardSize) => CustomGoal>>;
  /** Refill sources, used in a level as `refill: { source: NAME, ...options }`. */
  readonly refills?: Readonly<Record<string, (options: PluginOptions, size: BoardSize) => RefillSource>>;
}
