import type { CATALOGUE, Level, LevelFile, Plugin } from '@gemfall/core';
import type { WinRate } from '../analysis/analysis.js';
import type { Band } from '../analysis/band.js';
import type { BotName } from '../bots/bots.js';
import type { Bot } from '../bots/own-bot.js';
import type { RunOptions } from '../work/work.js';

export const GOAL_KINDS = ['collect', 'jelly', 'crates', 'score', 'ingredients', 'break', 'destroy'] as const;
/** The standard blockers. Any other goes by the name of its row. */
export const BLOCKERS = ['crates', 'locks', 'stones', 'moss', 'nests', 'barrels', 'shields', 'ice'] as const;
export const SET_UPS = ['four', 'five', 'ell', 'tee'] as const;
export const SYMMETRIES = ['mirror', 'flip', 'rotate', 'both'] as const;

export type GoalKind = (typeof GOAL_KINDS)[number];
export type BlockerKind = (typeof BLOCKERS)[number] | (string & {});
export type GroupShape = (typeof CATALOGUE)['groups'][string];
export type SetUp = (typeof SET_UPS)[number];
export type Symmetry = (typeof SYMMETRIES)[number];

/** What the opening board must offer. */
export interface BoardWishes {
  /** Legal swaps; default 3, or 1 with a template. */
  readonly openingMoves?: number;
  /** Shapes that are one swap away. Repeat one to ask for several. */
  readonly setUps?: readonly SetUp[];
  /** Makes the gems symmetric too; outlines and blockers always are. `mirror` is left to right, `flip` top to bottom. */
  readonly symmetry?: Symmetry;
  /** Leaves the gems as `?`, to be dealt anew for each attempt. */
  readonly randomFill?: boolean;
}

/** What a template would settle. Whatever is left out varies from level to level. */
export interface DesignWishes {
  readonly width?: number;
  readonly height?: number;
  readonly colors?: number;
  /**
   * A preset, or rules as a level file writes them, whose own obstacles are then drawn. Default `classic`, or `modern` if the
   * blockers or the goal need it.
   */
  readonly rules?: LevelFile['rules'];
  /** The rows to draw as groups, besides the catalogue's. */
  readonly groups?: Readonly<Record<string, GroupShape>>;
  /** The main goal; `break` and `destroy` ask for all that is drawn but crates and locks. A collect goal may join it to reach the difficulty. */
  readonly goal?: GoalKind;
  /** Exactly these, from `BLOCKERS`, the rules and the catalogue; an empty list for none. */
  readonly blockers?: readonly BlockerKind[];
  /** Cuts some columns in the middle, and joins each to its mirror image by a portal. */
  readonly portals?: boolean;
  /** Makes one or two rows or columns belts. */
  readonly belts?: boolean;
}

export interface LevelWishes extends BoardWishes, DesignWishes {
  readonly seed?: number;
  /** Fixes the move limit, which is otherwise tuned. */
  readonly moves?: number;
  /** The band that `bot` must win within; default 0.4 to 0.7. */
  readonly winRate?: Band;
  /** Default `greedy`. */
  readonly bot?: BotName;
  /** Simulated moves for each of the bot's decisions, or for the proof of each puzzle. */
  readonly nodes?: number;
  /** Makes puzzles whose shortest solution is proved to have this many moves, instead of levels with a win rate. */
  readonly shortest?: number;
  /** The share of games in which the board may run out of moves. Default 0.1, or any with a template. */
  readonly maxShuffles?: number;
  /** Drafts to try for each level before giving up. */
  readonly attempts?: number;
}

export interface GenerateProgress {
  /** Levels finished, out of `count`. */
  readonly levels: number;
  readonly count: number;
  /** Drafts tried so far. Those on helpers count once their level is finished. */
  readonly attempts: number;
}

export interface GenerateOptions extends Omit<LevelWishes, 'bot'>, RunOptions<GenerateProgress> {
  /** Default `greedy`. */
  readonly bot?: BotName | Bot;
  /** Default 1. */
  readonly count?: number;
  /** The last level's band. The bands then move evenly from `winRate` to this one. */
  readonly rampTo?: Band;
  /** A band for each level, which where it is given takes the place of `winRate`. */
  readonly bands?: readonly (Band | undefined)[];
  /** A level whose `?` cells are to be filled. Its drawing, rules, refill and any goals are kept. */
  readonly template?: Level;
  readonly plugins?: readonly Plugin[];
  /** Receives each level, in order, as soon as it is accepted. */
  readonly onLevel?: (generated: GeneratedLevel, index: number) => void;
  /** Makes `count` levels at a time. `run` must return `helpGenerate(job, { plugins, bots })`. The levels stay the same. */
  readonly helpers?: { readonly count: number; run(job: GenerateJob): Promise<GeneratedLevel> };
}

/** One level to make. It is plain data, so it can go to another thread. */
export interface GenerateJob extends LevelWishes {
  readonly template?: LevelFile;
  readonly index: number;
  /** Raised when the level came out the same as an earlier one. */
  readonly variation: number;
}

export interface VerifiedWinRate extends WinRate {
  readonly bot: BotName;
  readonly band: Band;
}

export interface VerifiedPuzzle {
  readonly shortest: number;
  readonly solution: readonly string[];
}

export interface GeneratedLevel {
  readonly level: LevelFile;
  readonly verified: VerifiedWinRate | VerifiedPuzzle;
  /** Drafts tried, this one included. */
  readonly attempts: number;
}

/** Why a draft was dropped. `advice` steers the next one. */
export interface Rejection {
  readonly reason: string;
  /** The caller's, and no fault of the draft. */
  readonly isObjection?: true;
  readonly advice?: 'easier' | 'harder' | 'finer' | 'roomier' | 'thicker';
}

export interface Accepted {
  readonly level: Level;
  readonly verified: GeneratedLevel['verified'];
}
