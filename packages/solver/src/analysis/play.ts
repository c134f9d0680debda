import { dealsAfresh, type Level } from '@gemfall/core';
import type { BotName } from '../bots/bots.js';
import { type Bot, checkBot, nameOfBot, ownBots } from '../bots/own-bot.js';
import { optionFault } from '../work/options.js';
import type { RunOptions } from '../work/work.js';
import { type AnalysisProgress, type GameBatch, helpAnalyze } from './batch.js';
import { checkWhole } from './option-checks.js';
import { countWins, mergeTallies, type Tally } from './tally.js';

export const MAX_GAMES = 1_000_000;

/** What everything that measures a level with bots takes. */
export interface PlayOptions extends RunOptions<AnalysisProgress> {
  /** Default `greedy`. */
  readonly bot?: BotName | Bot;
  readonly games?: number;
  /** Simulated moves for each of the bot's decisions. */
  readonly nodes?: number;
  /** Decides every game's level seed and bot seed, the same for all bots. */
  readonly seed?: number;
  /** True deals every game from the level's own seed, and false deals each anew. The default is what players get. */
  readonly ownSeed?: boolean;
  /**
   * Plays the games elsewhere. It may cut `batch.games` into slices of any size, and must give `onPart` each slice's
   * `helpAnalyze` result on `level` and where the slice began, in any order. The outcome stays the same.
   */
  readonly distribute?: (
    batch: GameBatch,
    onPart: (tally: Tally, first: number) => void,
    level: Level,
  ) => Promise<void>;
}

export function checkPlayOptions({ bot, games, nodes, seed }: PlayOptions): void {
  checkBot(bot);
  checkWhole('games', games, 1, MAX_GAMES);
  checkWhole('nodes', nodes, 1);
  checkWhole('seed', seed);
}

/** The level seed that every game is dealt from, or null if each has its own. */
export function onlyDealOf(level: Level, { ownSeed }: Pick<PlayOptions, 'ownSeed'>): number | null {
  return (ownSeed ?? !dealsAfresh(level)) ? (level.seed ?? 0) : null;
}

/** The games from `first` up to but not including `end`, each played only to the limit. */
export function batchOf(level: Level, options: PlayOptions, end: number, first = 0): GameBatch {
  const { bot = 'greedy', nodes, seed = 0 } = options;
  const games = Array.from({ length: end - first }, (_, index) => first + index);
  const deal = onlyDealOf(level, options);
  const deals = deal === null ? undefined : [deal];
  return { bot: nameOfBot(bot), nodes, seed, games, deals, replay: false, extraMoves: 0, heat: false };
}

/** Plays the batches of one measurement, here or through `distribute`, and reports their progress as one. */
export class Player {
  private readonly options: PlayOptions;
  private readonly total: number;
  private games = 0;
  private wins = 0;

  /** `total` is the number of games expected; progress never reports fewer than were played. */
  constructor(options: PlayOptions, total: number) {
    this.options = options;
    this.total = total;
  }

  async play(level: Level, batch: GameBatch): Promise<Tally> {
    const { distribute, signal, bot } = this.options;
    const tally = distribute
      ? await this.playElsewhere(level, batch, distribute)
      : await helpAnalyze(level, batch, {
          signal,
          bots: ownBots(bot),
          onProgress: ({ games, wins }) => this.report(games, wins),
        });
    this.games += batch.games.length;
    this.wins += countWins(tally);
    return tally;
  }

  private report(moreGames: number, moreWins: number): void {
    const games = this.games + moreGames;
    this.options.onProgress?.({ games, wins: this.wins + moreWins, total: Math.max(games, this.total) });
  }

  private async playElsewhere(
    level: Level,
    batch: GameBatch,
    distribute: NonNullable<PlayOptions['distribute']>,
  ): Promise<Tally> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const parts = new Map<number, Tally>();
    let [games, wins] = [0, 0];
    const onPart = (tally: Tally, first: number): void => {
      parts.set(first, tally);
      games += tally.scores.length;
      wins += countWins(tally);
      this.report(games, wins);
    };
    await distribute(batch, onPart, level);
    signal?.throwIfAborted();
    const inOrder = [...parts].sort(([a], [b]) => a - b).map(([, tally]) => tally);
    const merged = mergeTallies(level, inOrder);
    if (merged.scores.length === batch.games.length) return merged;
    throw optionFault(`distribute gave back ${merged.scores.length} of ${batch.games.length} games`);
  }
}
