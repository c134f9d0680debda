import type { Level } from '@gemfall/core';
import { type Command, Option } from 'commander';
import { runBatch } from '../../batch/batch.js';
import { usageFault } from '../../faults.js';
import type { Source } from '../../input/sources.js';
import { readModel } from '../../lab/model-file.js';
import { expandPack } from '../../lab/pack.js';
import {
  addPlayOptions,
  botsOf,
  type PlayFlags,
  playSettings,
  QUICK_BOTS,
  warnOfIgnoredMoves,
} from '../../lab/play.js';
import { addTargetOptions, bandsFor, type TargetFlags } from '../../lab/targets.js';
import { examples } from '../../options/examples.js';
import { addPageOption, type PageOptions } from '../../options/page.js';
import { addBatchOptions, type BatchOptions } from '../../options/shared.js';
import { collect, numberFrom, wholeNumber } from '../../options/values.js';
import { analysisLayout } from './layout.js';
import { analyzeFile, type Request } from './measure.js';
import { cellBatch, limitBatch, perGameBatch, seedBatch } from './other-rows.js';

interface Options extends BatchOptions, PlayFlags, TargetFlags, PageOptions {
  readonly target?: number;
  readonly specials?: boolean;
  readonly booster?: readonly string[];
  readonly skill?: boolean;
  readonly perLimit?: boolean;
  readonly extraMoves?: number;
  readonly report?: string;
  readonly model?: string;
  readonly leftovers?: boolean;
  readonly perGame?: boolean;
  readonly rankSeeds?: number;
}

function requireSpecials({ rules }: Level, names: readonly string[]): void {
  const known = rules.specials ? Object.keys(rules.effects) : [];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw usageFault(`--booster: its rules have no special "${unknown}"; they have ${known.join(', ') || 'none'}`);
}

/** What a report shows beyond the table. */
const FOR_REPORT = { heat: true, leftovers: true, examples: true, specials: true, boosters: ['bomb'] };

async function summarize(sources: readonly Source[], options: Options): Promise<void> {
  const { target: targetWinRate, extraMoves, leftovers, specials, booster, skill } = options;
  const model = options.model === undefined ? undefined : readModel(options.model);
  const bots = model ? botsOf(options, [], model.bots) : botsOf(options, sources, QUICK_BOTS);
  const bands = await bandsFor(sources, options);
  const settings = {
    ...{ ...playSettings(options), nodes: options.nodes ?? (options.bot ? undefined : model?.nodes) },
    ...{ targetWinRate, extraMoves, leftovers, specials },
    ...(options.report !== undefined && FOR_REPORT),
    ...(booster && { boosters: booster.flatMap((names) => names.split(/\s*,\s*/)) }),
  };
  const request: Request = { bots, settings, model, findsSkill: skill, addsBots: !options.bot };
  const report =
    options.report === undefined
      ? null
      : await (await import('./report/report.js')).openReport(options.report, { ...options, model });
  await runBatch(sources, options, {
    settings: { command: 'analyze', ...request, bands: [...bands] },
    layout: analysisLayout(request, { hasBands: bands.size > 0, showsLeftovers: leftovers }),
    rowsOf(loaded, context) {
      warnOfIgnoredMoves(loaded);
      if (booster) requireSpecials(loaded.level, settings.boosters ?? []);
      return analyzeFile(loaded, { ...request, band: bands.get(loaded.file) }, context);
    },
    onRow: (row) => report?.add(row),
  });
  report?.write(sources.map(({ file }) => file));
}

async function run(files: string[], options: Options): Promise<void> {
  const sources = await expandPack(files, [options.out, options.model, options.targets]);
  if (options.rankSeeds !== undefined)
    return runBatch(sources, options, seedBatch(sources, options, options.rankSeeds));
  if (options.perGame) return runBatch(sources, options, await perGameBatch(sources, options));
  if (options.perLimit) return runBatch(sources, options, limitBatch(sources, options));
  // A map does not fit in one cell of a table.
  if (options.csv && options.leftovers && options.report === undefined)
    return runBatch(sources, options, cellBatch(sources, options));
  return summarize(sources, options);
}

const SUMMARY_FLAGS = ['report', 'model', 'leftovers', 'winRate', 'rampTo', 'targets', 'specials', 'booster', 'skill'];

export function define(command: Command): void {
  command.description('measure how hard levels are, and why, by letting bots play them');
  addPlayOptions(command, QUICK_BOTS.join(), 200);
  command
    .option(
      '--target <rate>',
      "the win rate to suggest a move limit for (default: the level's target, or 0.6)",
      numberFrom(0, 1),
    )
    .option(
      '--extra-moves <n>',
      'how far past the limit to follow lost games (default: half of it)',
      wholeNumber(0, 1000),
    )
    .option('--leftovers', 'add a map of the cells that lost games leave')
    .option('--specials', 'count the specials made and fired')
    .option(
      '--booster <specials>',
      'add the win rate when a game starts with a bomb, a rainbow or another special',
      collect,
    )
    .option('--skill', 'find the skill, from 0 to 100, at which a level is won half the time')
    .option('--model <file>', "predict players' win rates with a model from calibrate")
    .option('--report <file>', 'also write a self-contained HTML page');
  addPageOption(command);
  command.optionsGroup('Holding levels against a target:');
  addTargetOptions(command);
  command
    .optionsGroup('Instead of a summary:')
    .addOption(new Option('--per-game', 'print a line for each game').conflicts(SUMMARY_FLAGS))
    .addOption(
      new Option('--per-limit', 'print the win rate at each move limit').conflicts([...SUMMARY_FLAGS, 'perGame']),
    )
    .addOption(
      new Option('--rank-seeds <n>', 'play each of n level seeds --games times, and list them kindest first')
        .argParser(wholeNumber(1, 10_000))
        .conflicts([...SUMMARY_FLAGS, 'perGame', 'perLimit', 'ownSeed', 'manyDeals']),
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
