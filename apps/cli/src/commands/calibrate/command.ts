import { existsSync } from 'node:fs';
import { calibrate, skillBot } from '@gemfall/solver';
import type { Command } from 'commander';
import { ExitStatus, reportStatus } from '../../exit-status.js';
import { messageOf, usageFault } from '../../faults.js';
import { type LoadedLevel, loadLevel } from '../../input/load.js';
import { loadPlugins } from '../../input/plugins.js';
import { withRunner } from '../../jobs/runner.js';
import { modelText } from '../../lab/model-file.js';
import { expandPack } from '../../lab/pack.js';
import { addPlayOptions, botsOf, type PlayFlags, playSettings } from '../../lab/play.js';
import type { NamedColumns } from '../../lab/sheet/columns.js';
import { printSheetNotes } from '../../lab/sheet/sheet.js';
import { examples } from '../../options/examples.js';
import { columnTitles } from '../../options/lab-values.js';
import { addFilesArgument, addRunFlags, type FormatOptions, type JobOptions } from '../../options/shared.js';
import { printError, printWarning } from '../../output/streams.js';
import { listed } from '../../output/text.js';
import { checkWritable, replaceFile } from '../../output/write-file.js';
import { findPlayersSkill, measure } from './measure.js';
import { readPlayers } from './players.js';
import { printCalibration } from './print.js';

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

async function run(files: string[], options: Options): Promise<void> {
  const { out, players } = options;
  if (!options.force && existsSync(out)) throw usageFault(`${out} exists; add --force to replace it`);
  checkWritable('--out', out);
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
    const settings = playSettings(options);
    const fit = options.bot || played.length === 0 ? null : await findPlayersSkill(played, settings, runner);
    const bots = botsOf(options, [], fit?.skills.map(skillBot) ?? []);
    const calibration = calibrate(await measure(played, bots, settings, runner), options);
    replaceFile(out, modelText(calibration.model));
    await printCalibration(calibration, played, { ...notes, skill: fit?.skill ?? null }, options);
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
  addPlayOptions(command, 'the skills that fit the players', 500);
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
