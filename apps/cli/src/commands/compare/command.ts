import { makeLevel } from '@gemfall/core';
import { playsTheSame } from '@gemfall/solver';
import type { Command } from 'commander';
import { runBatch } from '../../batch/batch.js';
import { fingerprint } from '../../batch/fingerprint.js';
import { ExitStatus, reportStatus } from '../../exit-status.js';
import { messageOf, usageFault } from '../../faults.js';
import { type LoadedLevel, type LoadOptions, loadLevel } from '../../input/load.js';
import { loadPlugins } from '../../input/plugins.js';
import type { Source } from '../../input/sources.js';
import { createPeeker } from '../../lab/pack.js';
import { addPlayOptions, botsOf, type PlayFlags, playSettings } from '../../lab/play.js';
import { examples } from '../../options/examples.js';
import { addBatchFlags, type BatchOptions } from '../../options/shared.js';
import { numberFrom } from '../../options/values.js';
import { printNote } from '../../output/streams.js';
import { comparisonLayout, tallyText, verdictOf } from './layout.js';
import { compareVersions, type Request } from './measure.js';
import { findPairs, type Pair } from './pairs.js';

interface Options extends BatchOptions, PlayFlags {
  readonly maxDrift?: number;
  readonly report?: string;
}

/** Counts the levels that could raise a false alarm, and fingerprints the old versions, which --resume relies on. */
async function survey(pairs: readonly Pair[], options: Options): Promise<{ edited: number; oldLevels: string[] }> {
  const peek = await createPeeker(options);
  let edited = 0;
  const oldLevels = pairs.flatMap(({ before, after }) => {
    const [first, second] = before && after ? [peek(before), peek(after)] : [];
    if (first && second && !playsTheSame(first, second, playSettings(options))) edited++;
    return first ? fingerprint(JSON.stringify(makeLevel(first))) : [];
  });
  return { edited, oldLevels };
}

function loadOld(source: Source, options: LoadOptions): LoadedLevel {
  try {
    return loadLevel(source, { ...options, quiet: true });
  } catch (error) {
    throw usageFault(`its old version, ${source.file}: ${messageOf(error)}`);
  }
}

async function run(oldName: string, newName: string, options: Options): Promise<void> {
  const pairs = await findPairs(oldName, newName, options.out);
  const sources = pairs.flatMap(({ before, after }) => after ?? before ?? []);
  const pairOf = new Map(sources.map(({ file }, index) => [file, pairs[index]]));
  const bots = botsOf(
    options,
    pairs.flatMap(({ after }) => after ?? []),
    ['greedy'],
  );
  const { edited, oldLevels } = await survey(pairs, options);
  const play = { ...playSettings(options), comparisons: Math.max(1, edited) * bots.length };
  const request: Request = { bots, play, maxDrift: options.maxDrift, keepsLevels: options.report !== undefined };
  const report =
    options.report === undefined
      ? null
      : await (await import('./report/report.js')).openReport(options.report, options);
  const loadOptions = { ...options, plugins: await loadPlugins(options.plugin) };
  const verdicts: string[] = [];
  await runBatch(sources, options, {
    settings: { command: 'compare', ...request, oldLevels },
    layout: comparisonLayout(bots),
    rowsOf(own, context) {
      const { before, after } = pairOf.get(own.file) ?? {};
      const versions = after ? { before: before && loadOld(before, loadOptions), after: own } : { before: own };
      return compareVersions(own, versions, request, context);
    },
    onRow(row) {
      if (row.drifted) reportStatus(ExitStatus.offTarget);
      verdicts.push(verdictOf(row));
      report?.add(row);
    },
  });
  if (verdicts.length > 1) printNote(tallyText(verdicts));
  report?.write(sources.map(({ file }) => file));
}

export function define(command: Command): void {
  command
    .description('play two versions of a level or a pack on the same seeds, and test the difference')
    .argument('<old>', 'a level file or a folder')
    .argument('<new>', 'the same, after the edits');
  addPlayOptions(command, 'greedy', 1000);
  command
    .option('--max-drift <rate>', "exit with 1 if a level's win rate has surely moved further", numberFrom(0, 1))
    .option('--report <file>', 'also write a self-contained HTML page');
  addBatchFlags(command);
  command
    .addHelpText(
      'after',
      examples({
        'compare old.yaml new.yaml': 'see what an edit did to the win rate',
        'compare base/levels levels --max-drift 0.05': 'fail a pull request that moves a level by over 5 points',
        'compare levels tuned --report changes.html': 'see a pack before and after',
      }),
    )
    .action(run);
}
