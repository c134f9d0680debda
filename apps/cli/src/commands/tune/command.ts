import { LEVERS, type LeverName } from '@gemfall/solver';
import { type Command, Option } from 'commander';
import { runBatch } from '../../batch/batch.js';
import { ExitStatus, reportStatus } from '../../exit-status.js';
import { usageFault } from '../../faults.js';
import { loadPlugins } from '../../input/plugins.js';
import { carryProject } from '../../input/store.js';
import { botFor } from '../../lab/bots.js';
import { readModel } from '../../lab/model-file.js';
import { expandPack, type PackSource } from '../../lab/pack.js';
import { addPlayOptions, botsOf, type PlayFlags, playSettings } from '../../lab/play.js';
import { addTargetOptions, bandsFor, type TargetFlags } from '../../lab/targets.js';
import { examples } from '../../options/examples.js';
import { bounds, namesFrom } from '../../options/lab-values.js';
import { addFilesArgument, addRunFlags, type FormatOptions, type JobOptions } from '../../options/shared.js';
import { numberFrom, wholeNumber } from '../../options/values.js';
import { printNote } from '../../output/streams.js';
import { tunedLayout } from './layout.js';
import { OutFolder } from './out-folder.js';
import { type Request, tuneFile } from './tune-file.js';

interface Options extends PlayFlags, TargetFlags, FormatOptions, JobOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly moves?: readonly [number, number];
  readonly counts?: readonly [number, number];
  readonly vary?: readonly (LeverName | 'all')[];
  readonly model?: string;
}

async function run(files: string[], { out, force, moves, counts, vary: named, ...options }: Options): Promise<void> {
  const { winRate, rampTo, targets, bot = [] } = options;
  if ([winRate, rampTo].some((band) => band && band[1] - band[0] < 0.02 - 1e-9))
    throw usageFault('a band must be at least 0.02 wide');
  if (new Set(bot).size > 1) throw usageFault('tune aims at one --bot, or at a --model');
  const model = options.model === undefined ? undefined : readModel(options.model);
  const folder = new OutFolder(out, await expandPack(files, [targets, options.model]), force);
  const bands = await bandsFor(folder.sources, options);
  if (bands.size === 0 && folder.sources.length > 0)
    throw usageFault(
      "give a target: --win-rate 0.3-0.45, --targets with a CSV, or targets in the project's gemfall.yaml",
    );
  const [name] = model ? [] : botsOf(options, folder.sources, []);
  const byFile = new Map(folder.sources.map((source) => [source.file, source]));
  const vary = LEVERS.filter((lever) => named?.includes(lever) || named?.includes('all'));
  const request: Request = {
    settings: { ...playSettings(options), bot: name && botFor(name), moves, counts, vary, model },
    loadOptions: { ...options, plugins: await loadPlugins(options.plugin) },
    folder,
  };
  folder.create();
  carryProject(folder.sources, out, force);
  let hasFailures = false;
  await runBatch(folder.sources, options, {
    settings: { command: 'tune' },
    layout: tunedLayout,
    rowsOf: async (loaded, context) => [
      await tuneFile(byFile.get(loaded.file) as PackSource, loaded, bands.get(loaded.file), request, context),
    ],
    onRow({ status }) {
      hasFailures ||= status === 'failed';
      if (hasFailures) reportStatus(ExitStatus.offTarget);
    },
  });
  if (hasFailures && vary.length === 0)
    printNote('--vary all lets colours, layers and spawners change too; --moves and --counts widen the bounds.');
}

export function define(command: Command): void {
  command
    .description("change levels' move limits, goal counts and more until their win rates lie in a band")
    .requiredOption('--out <folder>', 'where to write the levels, under their own names')
    .option('--force', 'overwrite existing files');
  addTargetOptions(command);
  command
    .option(
      '--moves <lo-hi>',
      "the limits allowed (default: 14-36, widened to hold a level's own)",
      bounds(wholeNumber(1, 10_000)),
    )
    .option(
      '--counts <lo-hi>',
      'what counts may be multiplied by; 1 keeps them (default: 0.5-2)',
      bounds(numberFrom(0.01, 100)),
    )
    .option(
      '--vary <levers>',
      `what else may change: any of ${LEVERS.join(', ')}, or all`,
      namesFrom([...LEVERS, 'all']),
    )
    .addOption(
      new Option('--model <file>', "aim at players' predicted win rate instead of a bot's").conflicts(['bot', 'nodes']),
    );
  addPlayOptions(command, 'greedy', 'the fewest games that confirm a level (default: enough for its band)');
  addFilesArgument(command);
  addRunFlags(command, 'Threads:');
  command
    .addHelpText(
      'after',
      examples({
        'tune levels/ --win-rate 0.3-0.45 --out tuned': 'make the greedy bot win every level 30-45% of the time',
        'tune levels/ --win-rate 0.8-0.95 --ramp-to 0.2-0.35 --moves 15-30 --out tuned': 'a pack that gets harder',
        'tune levels/ --win-rate 0.3-0.45 --vary colors,layers --out tuned': 'where a limit alone will not do',
        'tune levels/ --targets plan.csv --model model.json --out tuned':
          "aim at players, with each level's own target",
      }),
    )
    .action(run);
}
