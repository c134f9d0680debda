import type { Level } from '@gemfall/core';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { optionFault } from '../work/options.js';
import type { WinRate } from './analysis.js';
import { levelSeedOf } from './batch.js';
import { winRateFrom } from './figures.js';
import { checkWhole } from './option-checks.js';
import { batchOf, checkPlayOptions, MAX_GAMES, Player, type PlayOptions } from './play.js';
import { isWin } from './tally.js';

export interface RankSeedsOptions extends Omit<PlayOptions, 'ownSeed'> {
  /** How many level seeds to try: the level's own, then the first that `analyze` deals. Default 20. */
  readonly seeds?: number;
  /** For each seed; default 200. */
  readonly games?: number;
}

export interface SeedRank extends WinRate {
  readonly levelSeed: number;
  readonly meanScore: number;
}

/** Plays each of some level seeds many times, and lists them kindest first: by wins, then by score. */
export async function rankSeeds(level: Level, options: RankSeedsOptions = {}): Promise<SeedRank[]> {
  requireLevel(level);
  requireOptions(options);
  checkPlayOptions(options);
  checkWhole('seeds', options.seeds, 1);
  const { seeds = 20, games = 200, seed = 0 } = options;
  const total = seeds * games;
  if (total > MAX_GAMES) throw optionFault(`${seeds} seeds of ${games} games are over the limit of ${MAX_GAMES} games`);
  const distinct = new Set([level.seed ?? 0]);
  for (let game = 0; distinct.size < seeds; game++) distinct.add(levelSeedOf(seed, game));
  const deals = [...distinct];
  const tally = await new Player(options, total).play(level, { ...batchOf(level, options, total), deals });
  const ranks = deals.map((levelSeed, deal) => {
    const own = Array.from({ length: games }, (_, round) => round * seeds + deal);
    const meanScore = own.reduce((sum, game) => sum + tally.scores[game], 0) / games;
    return { levelSeed, ...winRateFrom(own.filter((game) => isWin(tally, game)).length, games), meanScore };
  });
  return ranks.sort((a, b) => b.wins - a.wins || b.meanScore - a.meanScore);
}
