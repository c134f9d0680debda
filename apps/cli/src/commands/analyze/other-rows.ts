// What analyze prints instead of a summary: a row for each game, seed, move limit or cell.
import { makePosition } from '@gemfall/core';
import {
  type Analysis,
  type AnalyzeOptions,
  analyze,
  type BotName,
  type GameOutcome,
  rankSeeds,
  type SeedRank,
} from '@gemfall/solver';
import type { Batch } from '../../batch/batch.js';
import { usageFault } from '../../faults.js';
import type { Source } from '../../input/sources.js';
import { NO_FIGURE, rangeText } from '../../lab/figures.js';
import { createPeeker } from '../../lab/pack.js';
import { botsOf, forEachBot, type PlayFlags, playSettings, QUICK_BOTS, warnOfIgnoredMoves } from '../../lab/play.js';
import type { FileRow, Layout } from '../../output/rows.js';
import { grouped, percent } from '../../output/text.js';
import { botColumn } from './layout.js';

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

type Flags = PlayFlags & { readonly extraMoves?: number };

/** Analyses each level, and spreads each bot's analysis over rows. */
function spreadBatch<Row>(
  sources: readonly Source[],
  options: Flags,
  more: AnalyzeOptions,
  { table, csv }: Layout<Row>,
  rowsOf: (analysis: Analysis) => Row[],
): Batch<FileRow & Row & { bot: BotName }> {
  const bots = botsOf(options, sources, QUICK_BOTS);
  const settings = { ...playSettings(options), extraMoves: options.extraMoves, ...more };
  return {
    settings: { command: 'analyze', bots, ...settings, csv },
    layout: { table: [botColumn(bots), ...table], csv: ['bot', ...csv] },
    async rowsOf(loaded, context) {
      warnOfIgnoredMoves(loaded);
      const analyses = await forEachBot(bots, context, (play) => analyze(loaded.level, { ...settings, ...play }));
      return analyses.flatMap((one) => rowsOf(one).map((row) => ({ file: loaded.file, bot: one.bot, ...row })));
    },
  };
}

export async function perGameBatch(sources: readonly Source[], options: Flags): Promise<Batch<FileRow>> {
  if ((options.games ?? 0) > MAX_GAME_ROWS)
    throw usageFault(`--per-game takes at most ${grouped(MAX_GAME_ROWS)} --games`);
  const peek = await createPeeker(options);
  const goals = sources.reduce((most, source) => Math.max(most, peek(source)?.goals.length ?? 0), 0);
  const layout: Layout<GameOutcome & { game: number }> = {
    table: [
      { title: 'game', width: 6, align: 'right', text: ({ game }) => String(game) },
      seedColumn,
      { title: 'result', text: ({ won }) => (won ? 'won' : 'lost') },
      { title: 'won after', align: 'right', text: ({ wonAfter }) => String(wonAfter ?? NO_FIGURE) },
      { title: 'score', width: 7, align: 'right', text: ({ score }) => grouped(score) },
      { title: 'left', text: ({ left }) => left.join(' ') },
    ],
    csv: [
      'game',
      'levelSeed',
      'won',
      'wonAfter',
      'score',
      ...Array.from({ length: goals }, (_, goal) => `left.${goal}`),
    ],
  };
  return spreadBatch(sources, options, { outcomes: true }, layout, ({ outcomes = [] }) =>
    outcomes.map((outcome, index) => ({ game: index + 1, ...outcome })),
  );
}

export function limitBatch(sources: readonly Source[], options: Flags): Batch<FileRow> {
  const layout: Layout<{ moves: number; winRate: number }> = {
    table: [
      { title: 'moves', align: 'right', text: ({ moves }) => String(moves) },
      { title: 'wins', width: 6, align: 'right', text: ({ winRate }) => percent(winRate) },
    ],
    csv: ['moves', 'winRate'],
  };
  return spreadBatch(sources, options, {}, layout, ({ winRateByMoves }) =>
    (winRateByMoves.length > 0 ? winRateByMoves : [0]).map((winRate, moves) => ({ moves, winRate })),
  );
}

export function cellBatch(sources: readonly Source[], options: Flags): Batch<FileRow> {
  const layout = { table: [], csv: ['cell', 'row', 'column', 'losses', 'leftovers'] };
  return spreadBatch(sources, options, { leftovers: true }, layout, ({ leftovers: map = [], games, wins }) =>
    map.flatMap((counts, row) =>
      counts.map((leftovers, column) => ({
        cell: makePosition({ row, column }),
        row,
        column,
        losses: games - wins,
        leftovers,
      })),
    ),
  );
}

export function seedBatch(sources: readonly Source[], options: PlayFlags, seeds: number): Batch<SeedRow> {
  // On one deal the greedy bot mostly repeats itself, which says little about the deal.
  const bots = botsOf(options, sources, ['casual']);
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
          own: seed.levelSeed === (level.seed ?? 0),
        })),
      );
    },
  };
}
