import type { BotName } from '../bots/bots.js';
import { requireAnalyses } from '../work/arguments.js';

export interface WinRate {
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
  /** The 95% Wilson interval. */
  readonly interval: readonly [number, number];
}

export interface GoalFailure {
  /** Its place in the level's goals, from 0. */
  readonly goal: number;
  readonly label: string;
  /** The share of all games that ended with it unmet. */
  readonly rate: number;
}

export interface GoalRemainder extends GoalFailure {
  /** What it asks for at the start, and what a lost game leaves of that on average. */
  readonly target: number;
  readonly meanLeft: number;
}

/** How the lost games were lost. */
export interface Losses {
  readonly hardestGoal: GoalFailure | null;
  readonly goalsLeft: readonly GoalRemainder[];
  /** The mean share of the goals that a lost game leaves. Null if none was lost. */
  readonly shortfall: number | null;
  /** The share of the lost games that two more moves would have won. Null if under 20 were lost, or none followed that far. */
  readonly nearMissRate: number | null;
  /** With five moves bought once the limit is reached. Null unless lost games were followed that far. */
  readonly winRateWithFiveMore: number | null;
}

export interface GameOutcome {
  readonly levelSeed: number;
  readonly won: boolean;
  /** Moves to the win, which may lie past the limit; null if there was none. */
  readonly wonAfter: number | null;
  readonly score: number;
  /** What was left of each goal at the limit. */
  readonly left: readonly number[];
}

/** A game that `createGame(level, { seed: levelSeed, moves })` plays again. */
export interface PlayedGame {
  readonly levelSeed: number;
  readonly moves: readonly string[];
}

/** Means for each game, before any finale. The two specials of a combo are not among those `fired`. */
export interface SpecialsUsed {
  readonly made: Readonly<Record<string, number>>;
  readonly fired: Readonly<Record<string, number>>;
  readonly allMade: number;
  readonly allFired: number;
  readonly combos: number;
}

/** How one bot fared on one level. Rates are fractions. */
export interface Analysis extends WinRate, Losses {
  readonly bot: BotName;
  /** The level seed that every game was dealt from, or null if each had its own. */
  readonly levelSeed: number | null;
  /** Null if no game was won. */
  readonly attemptsPerWin: number | null;
  readonly meanScore: number;
  /** Over all games, within the move limit. The three means below are per move. */
  readonly movesPlayed: number;
  readonly meanLegalMoves: number;
  readonly meanCleared: number;
  readonly meanRounds: number;
  /** Entry n is the share of games won within n moves, up to the last win, which may lie past the limit. Empty without goals. */
  readonly winRateByMoves: readonly number[];
  readonly targetWinRate: number;
  /** The lowest move limit that reaches `targetWinRate`, or null if the curve ends below it. */
  readonly suggestedMoves: number | null;
  /** Scores that 95%, half and 15% of the wins reach, rounded down. Without goals, every game counts. */
  readonly suggestedStars: readonly number[];
  /** The share of games with a shuffle. */
  readonly shuffleRate: number;
  /** The share of games that ended because the board had no move. */
  readonly deadRate: number;
  /** The share of games that ended because a countdown ran out. */
  readonly countdownRate: number;
  /** Games cut off at 1,000 moves, on a level with no limit. */
  readonly stopped: number;
  /**
   * The tenth of the level seeds that went worst, played again. Its `winRate` is never above the overall one.
   * Null without goals, with under ten games, or on one deal.
   */
  readonly unluckiest: WinRate | null;
  /** The level seed of the game that went worst. */
  readonly worstSeed: number;
  /** If asked for: how many swaps used each cell, top row first. */
  readonly heat?: readonly (readonly number[])[];
  /** If asked for: in how many lost games an unmet goal still pointed at each cell, top row first. */
  readonly leftovers?: readonly (readonly number[])[];
  /** If asked for: every game, in order. */
  readonly outcomes?: readonly GameOutcome[];
  /** If asked for. */
  readonly specials?: SpecialsUsed;
  /** If asked for: the same games, each begun with that special. Those that the level's rules lack are left out. */
  readonly withBoosters?: Readonly<Record<string, WinRate>>;
  /** If asked for: the lost game that left a middling share of the goals, or null, and the game of `worstSeed`. */
  readonly typicalLoss?: PlayedGame | null;
  readonly worstGame?: PlayedGame;
}

/** How much more often the best of some bots wins a level than the worst. Null unless there are two and a goal. */
export function skillGap(analyses: readonly Analysis[]): number | null {
  requireAnalyses(analyses);
  if (analyses.length < 2 || analyses[0].winRateByMoves.length === 0) return null;
  const rates = analyses.map(({ winRate }) => winRate);
  // Rounding only removes the noise of subtracting binary fractions.
  return Number((Math.max(...rates) - Math.min(...rates)).toFixed(9));
}
