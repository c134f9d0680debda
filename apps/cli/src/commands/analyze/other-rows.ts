// What analyze prints instead of a summary: a row for each game, or for each seed.
import { analyze, type BotName, type GameOutcome, rankSeeds, type SeedRank } from '@gemfall/solver';
import type { Batch } from '../../batch/batch.js';
import { usageFault } from '../../faults.js';
import { NO_FIGURE, rangeText } from '../../lab/figures.js';
import { botsOf, forEachBot, type PlayFlags, playSettings, QUICK_BOTS, warnOfIgnoredMoves } from '../../lab/play.js';
import type { FileRow } from '../../output/rows.js';
import { grouped, percent } from '../../output/text.js';
import { botColumn } from './layout.js';

interface GameRow extends FileRow, GameOutcome {
  readonly bot: BotName;
  readonly game: number;
}

interface SeedRow extends FileRow, SeedRank {
  readonly bot: BotName;
  readonly rank: number;
  /** The seed that the level has now. */
  readonly own: boolean;
}

/** A level's rows are held, and saved, together. */
const MAX_GAME_ROWS = 100_000;

const seedColumn = {
  title: 'level seed',
  align: 'right',
  text: ({ levelSeed }: { levelSeed: number }) => String(levelSeed),
} as const;

export function perGameBatch(options: PlayFlags & { readonly extraMoves?: number }): Batch<GameRow> {
  const bots = botsOf(options, QUICK_BOTS);
  const settings = { ...playSettings(options), extraMoves: options.extraMoves, outcomes: true };
  if ((options.games ?? 0) > MAX_GAME_ROWS)
    throw usageFault(`--per-game takes at most ${grouped(MAX_GAME_ROWS)} --games`);
  return {
    settings: { command: 'analyze', bots, ...settings },
    layout: {
      table: [
        botColumn(bots),
        { title: 'game', width: 6, align: 'right', text: ({ game }) => String(game) },
        seedColumn,
        { title: 'result', text: ({ won }) => (won ? 'won' : 'lost') },
        { title: 'won after', align: 'right', text: ({ wonAfter }) => String(wonAfter ?? NO_FIGURE) },
        { title: 'score', width: 7, align: 'right', text: ({ score }) => grouped(score) },
        { title: 'left', text: ({ left }) => left.join(' ') },
      ],
      csv: ['bot', 'game', 'levelSeed', 'won', 'wonAfter', 'score', 'left'],
    },
    async rowsOf(loaded, context) {
      warnOfIgnoredMoves(loaded);
      const analyses = await forEachBot(bots, context, (play) => analyze(loaded.level, { ...settings, ...play }));
      return analyses.flatMap(({ bot, outcomes = [] }) =>
        outcomes.map((outcome, index) => ({ file: loaded.file, bot, game: index + 1, ...outcome })),
      );
    },
  };
}

export function seedBatch(options: PlayFlags, seeds: number): Batch<SeedRow> {
  // On one deal the greedy bot mostly repeats itself, which says little about the deal.
  const bots = botsOf(options, ['casual']);
  const settings = { ...playSettings(options), seeds };
  return {
    settings: { command: 'analyze', bots, ...settings },
    layout: {
      table: [
        botColumn(bots),
        { title: 'rank', align: 'right', text: ({ rank }) => String(rank) },
        seedColumn,
        { title: 'wins', width: 6, align: 'right', text: ({ winRate }) => percent(winRate) },
        { title: 'interval', align: 'right', text: ({ interval }) => rangeText(interval) },
        { title: 'score', width: 7, align: 'right', text: ({ meanScore }) => grouped(meanScore) },
        { title: '', width: 7, text: ({ own }) => (own ? 'its own' : '') },
      ],
      csv: ['bot', 'rank', 'levelSeed', 'own', 'games', 'wins', 'winRate', 'interval.0', 'interval.1', 'meanScore'],
    },
    async rowsOf(loaded, context) {
      const { file, level } = loaded;
      warnOfIgnoredMoves(loaded);
      const rankings = await forEachBot(bots, context, (play) => rankSeeds(level, { ...settings, ...play }));
      return rankings.flatMap((ranks, index) =>
        ranks.map((seed, place) => ({
          file,
          bot: bots[index],
          rank: place + 1,
          ...seed,
          own: seed.levelSeed === level.seed,
        })),
      );
    },
  };
}
