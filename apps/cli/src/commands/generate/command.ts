import { GemfallError } from '@gemfall/core';
import { BLOCKERS, GOAL_KINDS, generate, SET_UPS, SYMMETRIES } from '@gemfall/solver';
import { type Command, Option } from 'commander';
import { messageOf, usageFault } from '../../faults.js';
import { loadPlugins } from '../../input/plugins.js';
import { fileMaker } from '../../input/store.js';
import { receiveLevel } from '../../jobs/receive-level.js';
import { withRunner } from '../../jobs/runner.js';
import { BOT_CHOICES, botName, checkBotsFirst } from '../../lab/bots.js';
import { examples } from '../../options/examples.js';
import { band, boardSize, namesFrom } from '../../options/lab-values.js';
import {
  addFormatOptions,
  addJobsOption,
  addLevelOptions,
  type FormatOptions,
  type JobOptions,
} from '../../options/shared.js';
import { numberFrom, seed, wholeNumber } from '../../options/values.js';
import { startProgress } from '../../output/progress.js';
import { createRowPrinter } from '../../output/row-printer.js';
import { grouped } from '../../output/text.js';
import { generatedLayout, generatedRow } from './layout.js';
import { LevelFolder } from './level-folder.js';
import { blockerNames, requestOf, type WishFlags } from './wishes.js';

interface Options extends WishFlags, FormatOptions, JobOptions {
  readonly count: number;
  readonly force?: boolean;
  readonly yaml?: boolean;
}

/** The library names its options as code does; here they are flags. */
function inFlags(error: unknown): unknown {
  if (messageOf(error).includes(' cannot hold '))
    return usageFault(
      `${messageOf(error)}; narrow the design with --template, --goal or --blockers, or write outside the project`,
    );
  if (!(error instanceof GemfallError)) return error;
  const flagOf = (name: string): string =>
    name === 'width' || name === 'height' ? `the ${name} of --size` : `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`;
  const named = /^\w+(?= (and \w+ cannot|must|needs winRate))|(?<=^\w+ (and|needs) )\w+/g;
  return usageFault(error.message.replace(named, flagOf));
}

async function run(options: Options): Promise<void> {
  const { out, count, force = false, yaml, jobs } = options;
  const plugins = await loadPlugins(options.plugin);
  const maker = fileMaker(out, { ...options, moves: undefined, plugins }, yaml ? 'yaml' : 'json');
  const folder = new LevelFolder(out, count, maker.extension, force);
  const request = await requestOf(options, folder.files, plugins);
  await withRunner(options, async (runner) => {
    const printRow = await createRowPrinter(generatedLayout(options.shortest !== undefined), options, folder.files);
    const bar = startProgress(options.count);
    try {
      await generate({
        ...request,
        signal: runner.signal,
        // Twice the threads, so that one slow level does not leave the others idle.
        helpers: { count: 2 * jobs, run: (job) => runner.run('generate', { ...job, form: maker.form }) },
        onProgress: ({ levels, count }) => bar.update(levels, `${grouped(levels)}/${grouped(count)} levels`),
        onLevel(made, index) {
          folder.write(index, maker.textOf(receiveLevel(made.level, plugins)));
          printRow(generatedRow(folder.files[index], made));
        },
      });
    } catch (error) {
      throw inFlags(error);
    } finally {
      bar.stop();
    }
  });
}

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

function addWishOptions(command: Command): void {
  command
    .optionsGroup('Difficulty:')
    .option('--win-rate <lo-hi>', 'the band that the bot must win within (default: 0.4-0.7)', band)
    .option('--ramp-to <lo-hi>', "the last level's band; those between move evenly towards it", band)
    .option('--bot <name>', `the bot that measures: ${BOT_CHOICES} (default: greedy)`, botName)
    .option('--shortest <n>', 'make puzzles whose shortest solution is proved to have n moves', wholeNumber(1))
    .option('--moves <n>', 'fix the move limit', wholeNumber(1))
    .option('--nodes <n>', "simulated moves for each of the bot's decisions, or for each proof", wholeNumber(1))
    .option('--max-shuffles <rate>', 'the share of games that may need a shuffle (default: 0.1)', numberFrom(0, 1))
    .option('--attempts <n>', 'drafts to try for each level (default: 40, or 400 for puzzles)', wholeNumber(1))
    .optionsGroup('Design (varied unless given):')
    .option('--template <file>', 'fill the ? cells of this level')
    .option('--size <WxH>', 'columns and rows', boardSize)
    .option('--colors <n>', 'from 3 to 8', wholeNumber(1))
    .addOption(
      choice('--rules <preset>', 'default: classic, or modern where needed', [
        'plain',
        'classic',
        'modern',
        'powerups',
      ]),
    )
    .addOption(
      new Option('--rules-from <file>', "take this level's rules, and draw its own obstacles").conflicts([
        'rules',
        'template',
      ]),
    )
    .addOption(choice('--goal <kind>', 'the main goal', GOAL_KINDS))
    .option(
      '--blockers <kinds>',
      `any of ${BLOCKERS.join(', ')}, the catalogue's and the rules' own, or none`,
      blockerNames,
    )
    .option('--portals', 'cut some columns, and join them crosswise by portals')
    .option('--belts', 'make one or two rows or columns belts')
    .optionsGroup('Opening board:')
    .option('--opening-moves <n>', 'the fewest legal swaps (default: 3, or 1 with a template)', wholeNumber(1))
    .option('--set-ups <shapes>', `shapes one swap away: any of ${SET_UPS.join(', ')}`, namesFrom(SET_UPS))
    .addOption(choice('--symmetry <kind>', 'make the gems symmetric too', SYMMETRIES))
    .option('--random-fill', 'leave the gems as ?, to be dealt at each attempt');
}

export function define(command: Command): void {
  command
    .description('make levels with a measured win rate, or puzzles with a proved length')
    .requiredOption('--out <folder>', 'where to write level-001.json and so on')
    .option('--count <n>', 'how many levels', wholeNumber(1, 100_000), 1)
    .option('--seed <n>', 'the same seed and options give the same levels', seed, 0)
    .option('--force', 'overwrite existing files')
    .option('--yaml', 'write YAML files');
  addJobsOption(command);
  addWishOptions(command);
  checkBotsFirst(command);
  addLevelOptions(command);
  addFormatOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'generate --count 10 --out pack --win-rate 0.3-0.5': 'ten levels that the greedy bot wins 30-50% of the time',
        'generate --count 30 --out pack --win-rate 0.8-0.95 --ramp-to 0.2-0.35': 'a pack that gets harder',
        'generate --out pack --goal break --blockers moss,ice --portals':
          'a modern level, won by breaking all its moss and ice',
        'generate --count 8 --out pack --rules powerups --blockers cupboard,mixer': 'obstacles from the catalogue',
        'generate --count 5 --out puzzles --shortest 4 --set-ups five':
          'four-move puzzles that open with a five on offer',
      }),
    )
    .action(run);
}
