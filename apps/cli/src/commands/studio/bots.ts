import { dirname } from 'node:path';
import type { Level } from '@gemfall/core';
import { type Analysis, type AnalyzeOptions, analyze, type PlayOptions } from '@gemfall/solver';
import { findProject } from '../../input/project.js';
import type { Runner } from '../../jobs/runner.js';
import { botFor } from '../../lab/bots.js';
import { onRunner } from '../../lab/play.js';

const USUAL_BOT = 'greedy';

export interface BotFlags {
  readonly bot?: string;
  readonly games: number;
}

/** Has the pack's bot play on the studio's threads. */
export class Bots {
  readonly runner: Runner;
  readonly games: number;
  private readonly chosen?: string;

  constructor(runner: Runner, { bot, games }: BotFlags) {
    this.runner = runner;
    this.games = games;
    this.chosen = bot;
  }

  /** The bot that judges the level at this path. */
  nameFor(path: string): string {
    return this.chosen ?? findProject(dirname(path))?.project.bot ?? USUAL_BOT;
  }

  /** `signal` stops the games, as does the end of the studio. */
  playing(bot: string, signal: AbortSignal): PlayOptions {
    const { runner } = this;
    return {
      ...onRunner({ runner, progress: () => {} }, bot),
      bot: botFor(bot),
      signal: AbortSignal.any([signal, runner.signal]),
    };
  }

  analyze(level: Level, bot: string, signal: AbortSignal, more?: AnalyzeOptions): Promise<Analysis> {
    return analyze(level, { ...this.playing(bot, signal), games: this.games, extraMoves: 0, ...more });
  }
}
