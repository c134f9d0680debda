import type { BotName } from '../bots/bots.js';
import type { Bot } from '../bots/own-bot.js';
import type { ExplainedMove } from '../hints/explainer.js';
import type { RunOptions } from '../work/work.js';

export interface ReviewOptions extends RunOptions<Review> {
  /** The moves and boosters that were played, from the deal of the level's seed. */
  readonly moves?: readonly string[];
  /** Who is assumed to play on from each position. The default is `greedy`. */
  readonly bot?: BotName | Bot;
  /** Games played on from each move for the first chart, 128 by default. Later passes add up to 14 times as many. */
  readonly samples?: number;
  /** Seeds the guesses at what is hidden. */
  readonly seed?: number;
}

/**
 * `unclear` is a move that looks costly, though neither samples nor a proof bear that out. `hopeless` is any move once
 * the game is proved lost.
 */
export type MoveVerdict =
  ('best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder') | ('unclear' | 'forced' | 'hopeless' | 'booster');

/** Figures are in the review's `measure`, and `before + choice + luck` is `after`. */
export interface ReviewedMove {
  /** Its place among the game's actions, from 0. */
  readonly index: number;
  readonly move: string;
  /** `move` itself, unless another did better. */
  readonly best: string;
  /** The chance of winning with each of the two, or null without goals. */
  readonly chance: number | null;
  readonly bestChance: number | null;
  /** The position's worth if the assumed player makes this move too. */
  readonly before: number;
  /** What the player's choice added to that, before any refill was seen. */
  readonly choice: number;
  /** What the real refill then added. */
  readonly luck: number;
  readonly after: number;
  /** How much more `best` was worth. */
  readonly cost: number;
  /** How many moves' worth of progress `best` would have gained. */
  readonly movesLost: number;
  readonly verdict: MoveVerdict;
  /** Nothing was hidden, and the figures are those of perfect play. */
  readonly isProved: boolean;
  /** Games played on from each of the moves compared. */
  readonly samples: number;
  /** Null for a booster. */
  readonly played: ExplainedMove | null;
  /** Null where `best` is the move played. */
  readonly better: ExplainedMove | null;
}

export interface Review {
  /** The chance of winning, from 0 to 1; or without goals, the expected score. */
  readonly measure: 'chance' | 'score';
  /** The bot whose play is assumed wherever a move is not proved. */
  readonly bot: string;
  /** Without a move limit, figures look this many moves ahead. */
  readonly horizon: number | null;
  /** The moves judged so far, of `total`. Of a very long game only the end is reviewed. */
  readonly moves: readonly ReviewedMove[];
  readonly total: number;
  /** The share of the work done. The chart is whole early, and is then made more exact. */
  readonly progress: number;
  /** From 0 to 1: how little of each move's worth was wasted. Null if no move left a choice. */
  readonly accuracy: number | null;
  /** Sums over the game. A booster's whole effect counts for `boosters`. */
  readonly choice: number;
  readonly luck: number;
  readonly boosters: number;
  /** Sampling leaves `choice` and `luck` within this of the truth, 19 times in 20. */
  readonly margin: number;
  /** The `index` of each of the few faults that cost most, costliest first. */
  readonly costliest: readonly number[];
}
