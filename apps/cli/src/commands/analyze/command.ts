import { type Command, Option } from 'commander';
import { runBatch } from '../../batch/batch.js';
import type { Source } from '../../input/sources.js';
import { readModel } from '../../lab/model-file.js';
import { expandPack } from '../../lab/pack.js';
import {
  addPlayOptions,
  botsOf,
  type PlayFlags,
  playSettings,
  QUICK_BOTS,
  warnOfIdleLevelSeed,
  warnOfOtherDeals,
} from '../../lab/play.js';
import { addTargetOptions, bandsFor, type TargetFlags } from '../../lab/targets.js';
import { examples } from '../../options/examples.js';
import { addBatchOptions, type BatchOptions } from '../../options/shared.js';
import { numberFrom, wholeNumber } from '../../options/values.js';
import { analysisLayout } from './layout.js';
import { analyzeFile } from './measure.js';
import { perGameBatch, seedBatch } from './other-rows.js';

interface Options extends BatchOptions, PlayFlags, TargetFlags {
  readonly target: number;
  readonly extraMoves?: number;
  readonly report?: string;
  readonly model?: string;
  readonly leftovers?: boolean;
  readonly perGame?: boolean;
  readonly rankSeeds?: number;
}

async function summarize(sources: readonly Source[], options: Options): Promise<void> {
  const { target: targetWinRate, extraMoves } = options;
  const model = options.model === undefined ? undefined : readModel(options.model);
  const bots = botsOf(options, model?.bots ?? QUICK_BOTS);
  const bands = await bandsFor(sources, options);
  const heat = options.report !== undefined;
  const settings = {
    ...{ ...playSettings(options), nodes: options.nodes ?? (options.bot ? undefined : model?.nodes) },
    ...{ targetWinRate, extraMoves, heat, leftovers: options.leftovers || heat },
  };
  const report =
    options.report === undefined
      ? null
      : await (await import('./report/report.js')).openReport(options.report, { ...options, model });
  const onOtherDeals = new Set<string>();
  await runBatch(sources, options, {
    settings: { command: 'analyze', bots, ...settings, model, bands: [...bands] },
    layout: analysisLayout({ bots, targetWinRate, hasModel: !!model, hasBands: bands.size > 0, ...options }),
    rowsOf: (loaded, context) => analyzeFile(loaded, { bots, settings, model, band: bands.get(loaded.file) }, context),
    onRow(row) {
      if (row.otherDeals) onOtherDeals.add(row.file);
      report?.add(row);
    },
  });
  warnOfOtherDeals(onOtherDeals);
  report?.write(sources.map(({ file }) => file));
}

async function run(files: string[], options: Options): Promise<void> {
  const sources = await expandPack(files, [options.out, options.model, options.targets]);
  if (options.rankSeeds !== undefined) return runBatch(sources, options, seedBatch(options, options.rankSeeds));
  warnOfIdleLevelSeed(options);
  return options.perGame ? runBatch(sources, options, perGameBatch(options)) : summarize(sources, options);
}

const SUMMARY_FLAGS = ['report', 'model', 'leftovers', 'winRate', 'rampTo', 'targets'];

export function define(command: Command): void {
  command.description('measure how hard levels are, and why, by letting bots play them');
  addPlayOptions(command, QUICK_BOTS.join(), 200);
  command
    .option('--target <rate>', 'the win rate to suggest a move limit for', numberFrom(0, 1), 0.6)
    .option(
      '--extra-moves <n>',
      'how far past the limit to follow lost games (default: half of it)',
      wholeNumber(0, 1000),
    )
    .option('--leftovers', 'add a map of the cells that lost games leave')
    .option('--model <file>', "predict players' win rates with a model from calibrate")
    .option('--report <file>', 'also write a self-contained HTML page')
    .optionsGroup('Holding levels against a target:');
  addTargetOptions(command);
  command
    .optionsGroup('Instead of a summary:')
    .addOption(new Option('--per-game', 'print a line for each game').conflicts(SUMMARY_FLAGS))
    .addOption(
      new Option('--rank-seeds <n>', 'play each of n level seeds --games times, and list them kindest first')
        .argParser(wholeNumber(1, 10_000))
        .conflicts([...SUMMARY_FLAGS, 'perGame', 'ownSeed']),
    );
  addBatchOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'analyze levels/ --report report.html': 'see the difficulty curve and each level in detail',
        'analyze level.yaml --bot greedy --games 2000 --target 0.4': 'find the move limit for 40% wins',
        'analyze levels/ --bot casual,expert --csv': 'see how much skill matters, on the same seeds',
        'analyze level.yaml --rank-seeds 30': 'pick a kind seed',
      }),
    )
    .action(run);
}
