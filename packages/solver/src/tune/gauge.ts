import type { Level } from '@gemfall/core';
import { winRateOf } from '../analysis/figures.js';
import { meanShortfall } from '../analysis/losses.js';
import { batchOf, type Player, type PlayOptions } from '../analysis/play.js';
import { emptyTally, mergeTallies, type Tally } from '../analysis/tally.js';
import type { BotName } from '../bots/bots.js';
import { nameOfBot } from '../bots/own-bot.js';
import type { BotMeasurement, PlayerModel } from '../calibrate/model.js';
import { settledPrediction } from '../calibrate/predict.js';

export interface Reading {
  readonly level: Level;
  readonly games: number;
  /** The bot's, or with a model the players'. The interval allows only for the luck of the games. */
  readonly winRate: number;
  readonly interval: readonly [number, number];
  readonly measurements: readonly BotMeasurement[];
  /** The games of the first bot. */
  readonly tally: Tally;
}

/** Measures the win rate that tuning aims at. */
export class Gauge {
  readonly bots: readonly BotName[];
  private readonly player: Player;
  private readonly options: PlayOptions;
  private readonly model: PlayerModel | undefined;

  constructor(player: Player, options: PlayOptions, model: PlayerModel | undefined) {
    this.bots = model?.bots ?? [nameOfBot(options.bot ?? 'greedy')];
    this.player = player;
    this.options = model ? { ...options, nodes: model.nodes } : options;
    this.model = model;
  }

  /** Plays `least` games, and doubles them up to `most` until the reading is clear. */
  async read(
    level: Level,
    seed: number,
    [least, most]: readonly [number, number],
    isClear: (reading: Reading) => boolean,
  ): Promise<Reading> {
    const tallies = this.bots.map(() => emptyTally(level));
    for (let played = 0, games = Math.min(least, most); ; played = games, games = Math.min(most, 2 * games)) {
      for (const [index, bot] of this.bots.entries()) {
        const more = await this.player.play(level, batchOf(level, { ...this.options, bot, seed }, games, played));
        tallies[index] = mergeTallies(level, [tallies[index], more]);
      }
      const measurements = tallies.map((tally, index) => ({
        bot: this.bots[index],
        ...winRateOf(tally),
        shortfall: meanShortfall(tally),
      }));
      const { winRate, interval } = this.model ? settledPrediction(this.model, measurements) : measurements[0];
      const reading = { level, games, winRate, interval, measurements, tally: tallies[0] };
      if (games === most || isClear(reading)) return reading;
    }
  }
}
