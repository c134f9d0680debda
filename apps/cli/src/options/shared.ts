import { type Command, Option } from 'commander';
import { loadPlugins } from '../input/plugins.js';
import { DEFAULT_JOBS, MAX_JOBS } from '../jobs/job-count.js';
import { collect, legend, seed, wholeNumber } from './values.js';

export interface PluginOptions {
  readonly plugin?: readonly string[];
}

export interface LevelOptions extends PluginOptions {
  readonly legend?: Record<string, string>;
  readonly mask?: boolean;
  readonly from?: string;
  readonly levelSeed?: number;
}

export interface MovesOptions {
  readonly moves?: string;
}

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export interface JobOptions extends PluginOptions {
  readonly jobs: number;
  readonly queue?: string;
}

export interface BatchOptions extends LevelOptions, FormatOptions, JobOptions {
  readonly out?: string;
  readonly resume?: boolean;
}

export function addPluginOption(command: Command): void {
  command.option('--plugin <file>', 'load rules, bots or formats from a JavaScript module (repeatable)', collect);
}

export function addReadingOptions(command: Command): void {
  command.optionsGroup('Reading levels:');
  addPluginOption(command);
  // A plugin's format adds to the files that a folder holds, so it must be known before any folder is listed.
  command.hook('preAction', async () => void (await loadPlugins(command.opts<PluginOptions>().plugin)));
  command
    .option('--from <format>', 'read jelly-garden, juice-fresh or candy-kit files, or the format of a --plugin')
    .option('--legend <pairs>', 'map another game\'s symbols to ours, as in "a=R,b=B,#=X"', legend)
    .option('--mask', 'read a board of 0 and 1 as holes and random gems');
}

export function addLevelOptions(command: Command): void {
  addReadingOptions(command);
  command.option('--level-seed <n>', "replace the level's seed", seed);
}

export function addJsonOption(command: Command): void {
  command.optionsGroup('Output:').option('--json', 'print one JSON object a line');
}

export function addFormatOptions(command: Command): void {
  addJsonOption(command);
  command.addOption(new Option('--csv', 'print CSV').conflicts('json'));
}

export function addJobsOption(command: Command): void {
  command.addOption(
    new Option('-j, --jobs <n>', 'threads to use')
      .argParser(wholeNumber(1, MAX_JOBS))
      .default(DEFAULT_JOBS, 'one for each core'),
  );
}

export function addFilesArgument(command: Command): void {
  command.argument('[files...]', 'level files, folders, globs or links; "-" or none for standard input');
}

/** How levels are read, how results are printed and, under `title`, where the work runs. */
export function addRunFlags(command: Command, title: string): void {
  addLevelOptions(command);
  addFormatOptions(command);
  command.optionsGroup(title);
  addJobsOption(command);
  command.option('--queue <url>', 'hand the work to `gemfall worker` processes through redis://...');
}

/** Every option that `runBatch` reads. Call it after adding the command's own. */
export function addBatchFlags(command: Command): void {
  addRunFlags(command, 'Long batches:');
  command
    .option('--out <file>', 'also append each result to this file as it finishes')
    .option('--resume', 'keep the results already in the --out file and do the rest');
}

export function addBatchOptions(command: Command): void {
  addFilesArgument(command);
  addBatchFlags(command);
}

export function addMovesOption(command: Command): void {
  command.option('--moves <moves>', 'moves, taps and boosters to play first, as in "c3-c4 d1 hit@e2"');
}
