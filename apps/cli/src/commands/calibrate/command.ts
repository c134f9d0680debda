import { existsSync } from 'node:fs';
import { analyze, type CalibrationSample, calibrate } from '@gemfall/solver';
import type { Command } from 'commander';
import { mapInOrder } from '../../batch/in-order.js';
import { ExitStatus, reportStatus } from '../../exit-status.js';
import { messageOf, usageFault } from '../../faults.js';
import { type LoadedLevel, loadLevel } from '../../input/load.js';
import { loadPlugins } from '../../input/plugins.js';
import { type Runner, withRunner } from '../../jobs/runner.js';
import { modelText } from '../../lab/model-file.js';
import { expandPack } from '../../lab/pack.js';
import {
  addPlayOptions,
  botsOf,
  forEachBot,
  isOnOtherDeals,
  type PlayFlags,
  playSettings,
  QUICK_BOTS,
  warnOfIdleLevelSeed,
  warnOfOtherDeals,
} from '../../lab/play.js';
import type { NamedColumns } from '../../lab/sheet/columns.js';
import { printSheetNotes } from '../../lab/sheet/sheet.js';
import { examples } from '../../options/examples.js';
import { columnTitles } from '../../options/lab-values.js';
import { addFilesArgument, addRunFlags, type FormatOptions, type JobOptions } from '../../options/shared.js';
import { startProgress } from '../../output/progress.js';
import { printError, printWarning } from '../../output/streams.js';
import { listed } from '../../output/text.js';
import { checkWritable, replaceFile } from '../../output/write-file.js';
import { readPlayers } from './players.js';
import { type PlayedLevel, printCalibration } from './print.js';

interface Options extends PlayFlags, FormatOptions, JobOptions {
  readonly players: string;
  readonly columns?: NamedColumns;
  readonly out: string;
  readonly force?: boolean;
}

/** A bad file is reported, and the fit goes on without it. */
async function loadLevels(files: readonly string[], options: Options): Promise<LoadedLevel[]> {
  const plugins = await loadPlugins(options.plugin);
  const sources = await expandPack(files, [options.players, options.out]);
  return [...new Map(sources.map((source) => [source.file, source])).values()].flatMap((source) => {
    try {
      return loadLevel(source, { ...options, plugins });
    } catch (error) {
      printError(`${source.file}: ${messageOf(error)}`);
      reportStatus(ExitStatus.badInput);
      return [];
    }
  });
}

async function measure(
  played: readonly (LoadedLevel & PlayedLevel)[],
  options: Options,
  runner: Runner,
): Promise<CalibrationSample[]> {
  const samples: CalibrationSample[] = [];
  const bar = startProgress(played.length);
  const progress = (): void => bar.update(samples.length, `${samples.length}/${played.length}`);
  const sampleOf = async ({ file, level, attempts, wins }: (typeof played)[number]): Promise<CalibrationSample> => {
    const analyses = await forEachBot(botsOf(options, QUICK_BOTS), { runner, progress }, (play) =>
      analyze(level, { ...playSettings(options), ...play, extraMoves: 0 }),
    ).catch((error) => Promise.reject(usageFault(`${file}: ${messageOf(error)}`)));
    return { attempts, wins, analyses };
  };
  try {
    await mapInOrder(played, { width: runner.slots + 1, signal: runner.signal }, sampleOf, (one) => samples.push(one));
  } finally {
    bar.stop();
  }
  runner.signal.throwIfAborted();
  return samples;
}

async function run(files: string[], options: Options): Promise<void> {
  const { out, players } = options;
  if (!options.force && existsSync(out)) throw usageFault(`${out} exists; add --force to replace it`);
  checkWritable('--out', out);
  warnOfIdleLevelSeed(options);
  const levels = (await loadLevels(files, options)).map((loaded) => ({ ...loaded, name: loaded.level.name }));
  const { results, ...notes } = readPlayers(players, levels, options.columns);
  printSheetNotes(players, notes);
  const played = levels.flatMap((loaded) => {
    const own = results.get(loaded.file);
    return own && loaded.level.goals.length > 0 ? { ...loaded, ...own } : [];
  });
  const used = new Set(played.map(({ file }) => file));
  const unused = levels.map(({ file }) => file).filter((file) => !used.has(file));
  if (unused.length > 0) printWarning(`left out, having no attempts in ${players} or no goal: ${listed(unused)}`);
  await withRunner(options, async (runner) => {
    const calibration = calibrate(await measure(played, options, runner), options);
    replaceFile(out, modelText(calibration.model));
    warnOfOtherDeals(new Set(played.filter(({ level }) => isOnOtherDeals(level, options)).map(({ file }) => file)));
    await printCalibration(calibration, played, notes, options);
  });
}

export function define(command: Command): void {
  command
    .description("fit your players' win rates to what bots measure, for analyze and tune to use")
    .requiredOption('--players <file>', 'a CSV of attempts and wins at each level, or with a row for each attempt')
    .option(
      '--columns <pairs>',
      'its titles, as in "level=Stage,attempts=Plays,wins=Passes"; also losses, rate and result',
      columnTitles,
    )
    .requiredOption('--out <file>', 'where to write the model')
    .option('--force', 'replace the --out file if it exists');
  addPlayOptions(command, QUICK_BOTS.join(), 500);
  addFilesArgument(command);
  addRunFlags(command, 'Threads:');
  command
    .addHelpText(
      'after',
      examples({
        'calibrate levels/ --players data.csv --out model.json': 'fit a model, and see how far to trust it',
        'analyze drafts/ --model model.json': 'then predict levels that nobody has played',
      }),
    )
    .action(run);
}
