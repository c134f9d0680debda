import { makeLevel } from '@gemfall/core';
import { type AnalyzeOptions, analyze, BOTS, type BotName, skillGap } from '@gemfall/solver';
import type { Command } from 'commander';
import { type LevelContext, runBatch } from '../../batch/batch.js';
import { expandInputs } from '../../input/expand.js';
import type { LoadedLevel } from '../../input/load.js';
import { examples } from '../../options/examples.js';
import { namesFrom } from '../../options/lab-values.js';
import { addBatchOptions, type BatchOptions } from '../../options/shared.js';
import { numberFrom, seed, wholeNumber } from '../../options/values.js';
import { printWarning } from '../../output/streams.js';
import { grouped } from '../../output/text.js';
import { type AnalysisRow, analysisLayout } from './layout.js';

interface Options extends BatchOptions {
  readonly bot?: readonly BotName[];
  readonly games: number;
  readonly nodes?: number;
  readonly seed: number;
  readonly target: number;
  readonly extraMoves?: number;
  readonly report?: string;
}

/** Both are quick. A bot that looks ahead takes about fifty times as long, so it must be asked for. */
const DEFAULT_BOTS: readonly BotName[] = ['greedy', 'casual'];

async function analyzeFile(
  { file, level, moves }: LoadedLevel,
  bots: readonly BotName[],
  settings: AnalyzeOptions,
  { runner, progress }: LevelContext,
): Promise<AnalysisRow[]> {
  if (moves.length > 0) printWarning(`${file}: its moves are ignored, since every game starts from the beginning`);
  const data = makeLevel(level);
  const distribute: AnalyzeOptions['distribute'] = (batch, onPart) =>
    runner.split(
      'analyze',
      batch.games.length,
      (first, end) => ({ level: data, batch: { ...batch, games: batch.games.slice(first, end) } }),
      onPart,
    );
  const analyses = [];
  for (const [index, bot] of bots.entries()) {
    const onProgress: AnalyzeOptions['onProgress'] = ({ games, total }) =>
      progress((index + games / total) / bots.length, `${bot}: ${grouped(games)} games`);
    analyses.push(await analyze(level, { ...settings, bot, distribute, onProgress }));
  }
  const shared = { name: level.name, moveLimit: level.moves, skillGap: skillGap(analyses) };
  // A report draws the level from its rows, so it needs no file a second time, even after --resume.
  return analyses.map((analysis, index) => ({
    file,
    ...analysis,
    ...shared,
    level: settings.heat && index === 0 ? data : undefined,
  }));
}

async function run(files: string[], options: Options): Promise<void> {
  const { games, nodes, target: targetWinRate, extraMoves } = options;
  const bots = [...new Set(options.bot ?? DEFAULT_BOTS)];
  const settings = { games, nodes, seed: options.seed, targetWinRate, extraMoves, heat: options.report !== undefined };
  if (options.levelSeed !== undefined)
    printWarning('--level-seed has no effect here, since each game gets its own; --seed chooses them');
  const sources = await expandInputs(files, options.out);
  const report =
    options.report === undefined
      ? null
      : await (await import('./report/report.js')).openReport(options.report, options);
  await runBatch(sources, options, {
    settings: { command: 'analyze', bots, ...settings },
    layout: analysisLayout(bots, targetWinRate),
    rowsOf: (loaded, context) => analyzeFile(loaded, bots, settings, context),
    onRow: (row) => report?.add(row),
  });
  report?.write(sources.map(({ file }) => file));
}

export function define(command: Command): void {
  command
    .description('measure how hard levels are, and why, by letting bots play them')
    .option('--bot <names>', `any of ${BOTS.join(', ')} (default: ${DEFAULT_BOTS})`, namesFrom(BOTS))
    .option('--games <n>', 'games for each level and bot', wholeNumber(1, 1_000_000), 200)
    .option('--nodes <n>', "simulated moves for each of a bot's decisions", wholeNumber(1))
    .option('--seed <n>', "decides the games' level seeds, the same for every bot", seed, 0)
    .option('--target <rate>', 'the win rate to suggest a move limit for', numberFrom(0, 1), 0.6)
    .option(
      '--extra-moves <n>',
      'how far past the limit to follow lost games (default: half of it)',
      wholeNumber(0, 1000),
    )
    .option('--report <file>', 'also write a self-contained HTML page');
  addBatchOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'analyze levels/ --report report.html': 'see the difficulty curve and each level in detail',
        'analyze level.yaml --bot greedy --games 2000 --target 0.4': 'find the move limit for 40% wins',
        'analyze levels/ --bot casual,expert --csv': 'see how much skill matters, on the same seeds',
      }),
    )
    .action(run);
}
