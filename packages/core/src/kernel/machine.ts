import type { Level } from '../level/level.js';
import type { CustomGoal } from '../rules/plugin.js';
import type { Palette } from './chance.js';
import type { PluginHost } from './plugin-host.js';

/** What the last `play` did. The object is reused. */
export interface TurnFacts {
  rounds: number;
  /** Gems and specials cleared. */
  cleared: number;
  capped: boolean;
  shuffled: boolean;
  /** One bit for each column that the move changed or depended on; pass it to `commutes`. */
  footprint: number;
}

export const enum AreaColor {
  None,
  Commonest,
  Own,
}

export interface CompiledArea {
  /** For a centre at (x, y), column x + dx is hit at `masks[y * (2 * reach + 1) + reach + dx]`. */
  readonly masks: Int32Array;
  readonly reach: number;
  readonly color: AreaColor;
  readonly wholeBoard: boolean;
}

export const enum Reward {
  None = 0,
  LaserAlongRun = -1,
}

export interface CompiledShape {
  readonly name: string;
  /** The shortest run and the fewest runs it needs; both 0 for a picture. */
  readonly run: number;
  readonly runs: number;
  /** A Kind or a Reward. */
  readonly reward: number;
}

/** One orientation of a picture shape, as cell offsets from its first cell. */
export interface Pattern {
  readonly shape: number;
  readonly offsets: Int32Array;
}

export const enum GoalType {
  Collect,
  Jelly,
  Crates,
  Ingredients,
  CustomGain,
  // The types above keep what is left in the goal's word; those below are read off the state.
  Score,
  Clear,
  CustomLeft,
}

export interface CompiledGoal {
  readonly type: GoalType;
  /** -1 for none. */
  readonly color: number;
  /** What is left before anything has happened. */
  readonly count: number;
  /** The goal's word in the state, or 0 if it has none. */
  readonly at: number;
  readonly custom: CustomGoal | null;
}

/** Where new pieces come from. A player's view rewrites its own copy to hold only what is in sight. */
export interface Supply {
  /** For each column, pieces as `encodePiece` writes them. */
  readonly queues: Uint8Array[];
  readonly queueLengths: Int32Array;
  /** One bit for each column that draws at random once its queue is used up. */
  endless: number;
  palette: Palette;
}

/** The routines of assembly/. They work on the working board. */
export interface Simd {
  findRuns(width: number, stride: number): number;
  findSwaps(width: number, stride: number, markedAt: number, fixedAt: number, onlyLoose: number): number;
  surveySwaps(width: number, lowRows: number): number;
  listSwaps(width: number): number;
  dropColumns(columns: number, stride: number, kindPlanes: number, fixedAt: number, colors: number): void;
  dropAndFindRuns(columns: number, width: number, stride: number, kindPlanes: number, colors: number): number;
}

/** A level compiled to tables. The kernel's functions take it first, as `m`. */
export interface Machine {
  readonly level: Level;
  readonly width: number;
  readonly height: number;
  readonly allColumns: number;
  /** For each column, the cells that are not holes. */
  readonly cells: Int32Array;

  readonly stateSize: number;
  /** Words for each column. */
  readonly stride: number;
  /** 0 when the level can hold no special or ingredient; it then has no Marked plane either. */
  readonly kindPlanes: number;
  /** Offsets within a column, each 0 when the plane is absent. Layer counts are binary numbers across planes. */
  readonly fixedAt: number;
  readonly cratesAt: number;
  readonly cratePlanes: number;
  readonly jellyAt: number;
  readonly jellyPlanes: number;
  readonly memoryAt: number;

  readonly minRun: number;
  readonly maxCascades: number;
  readonly makesSpecials: boolean;
  readonly slides: boolean;
  readonly swapIntoEmpty: boolean;
  readonly freeSwaps: boolean;
  readonly shuffles: boolean;
  readonly hasIngredients: boolean;
  /** Runs of three are the only matches, so the bit-parallel tests apply. */
  readonly matchesTriples: boolean;
  /** A round does nothing but remove runs and score them by length. */
  readonly isBare: boolean;
  /** Every new piece is a plain gem of an evenly drawn colour, so the SIMD gravity applies. */
  readonly refillsEvenly: boolean;
  /** It also applies to whole rounds, unless they hit or make a special: the level has no blocker or plugin code. */
  readonly hasQuietRounds: boolean;

  /** Special names and areas by Kind. */
  readonly kindNames: readonly (string | null)[];
  readonly areas: readonly (CompiledArea | null)[];
  /** By `first * Kind.Limit + second`. */
  readonly combos: readonly (CompiledArea | null)[];
  /** Highest priority first. */
  readonly shapes: readonly CompiledShape[];
  readonly patterns: readonly Pattern[];
  /** Whether a lone run of three earns something, so that no match may skip being classified. */
  readonly rewardsTriples: boolean;

  /** Points for each three-in-a-row window, or -1 when runs must be scored by `runPoints`. */
  readonly windowPoints: number;
  readonly runPoints: Int32Array;
  readonly blastedPoints: number;
  readonly clearedPoints: number;
  readonly multipliers: Int32Array;

  readonly goals: readonly CompiledGoal[];
  readonly collects: readonly CompiledGoal[];
  readonly supply: Supply;
  /** Null when no plugin code runs in this level. */
  readonly host: PluginHost | null;
  /** Null in a game, and where WebAssembly is missing. */
  readonly simd: Simd | null;
  readonly turn: TurnFacts;
  /** The part of the working board that a state of this level fills. */
  readonly working: Int32Array;
}
