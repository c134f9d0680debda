import { ALGORITHMS, ASSUMPTIONS, HEURISTICS, type SolveOptions } from '@gemfall/solver';
import { type Command, Option } from 'commander';
import { addPageOption, type PageOptions } from '../../options/page.js';
import { addBatchOptions, addMovesOption, type BatchOptions, type MovesOptions } from '../../options/shared.js';
import { numberFrom, seconds, seed, wholeNumber } from '../../options/values.js';

type Passed = Pick<
  SolveOptions,
  'nodes' | 'table' | 'assume' | 'samples' | 'seed' | 'weight' | 'maximizeScore' | 'trace'
>;

export interface SolveFlags extends Passed, BatchOptions, MovesOptions, PageOptions {
  readonly algo: (typeof ALGORITHMS)[number];
  readonly heuristic?: (typeof HEURISTICS)[number];
  readonly time?: number;
  readonly memory?: number;
  readonly link?: boolean;
}

const DEFAULT_SECONDS = 30;
const SECONDS_WITH_NODES = 600;

export function addSolveOptions(command: Command): void {
  command
    .optionsGroup('Search:')
    .addOption(new Option('--algo <name>', 'how to search').choices(ALGORITHMS).default('auto'))
    .addOption(new Option('--heuristic <name>', 'steer by an estimate, which proves nothing').choices(HEURISTICS))
    .option('--weight <w>', 'trust the estimate this many times over, for speed', numberFrom(1, 1000))
    .option('--maximize-score', 'find the highest score within the move limit')
    .option('--no-table', 'do not remember positions already seen')
    .option('--seed <n>', "seed the search's own random choices", seed)
    .addOption(
      new Option('--assume <refill>', "the level's own refill (known, the default), or a sample").choices(ASSUMPTIONS),
    )
    .option('--samples <n>', 'refills to sample for --assume', wholeNumber(1, 1_000_000));
  addMovesOption(command);
  command
    .optionsGroup('Limits:')
    .option(
      '--time <seconds>',
      `for each file (default: ${DEFAULT_SECONDS}, or ${SECONDS_WITH_NODES} with --nodes)`,
      seconds,
    )
    .option('--nodes <n>', 'simulated moves for each file; unlike time, reproducible', wholeNumber(1))
    .option('--memory <MB>', 'for the whole process (default: 1024 for each search)', wholeNumber(1))
    .optionsGroup('Output:')
    .option('--trace', 'add the nodes at each depth and the spread of heuristic values')
    .option('--link', 'add a link that opens each solution in the web game');
  addPageOption(command);
  addBatchOptions(command);
}

export function searchOptionsOf(flags: SolveFlags): SolveOptions & { timeMs: number } {
  const { algo, heuristic, weight, maximizeScore, table, seed, assume, samples, time, nodes, trace } = flags;
  const timeMs = 1000 * (time ?? (nodes === undefined ? DEFAULT_SECONDS : SECONDS_WITH_NODES));
  return { algorithm: algo, heuristic, weight, maximizeScore, table, seed, assume, samples, timeMs, nodes, trace };
}
