import type { SolveProgress } from '@gemfall/solver';
import type { Command } from 'commander';
import { runBatch } from '../../batch/batch.js';
import { ExitStatus, reportStatus } from '../../exit-status.js';
import { usageFault } from '../../faults.js';
import { expandInputs } from '../../input/expand.js';
import { sendLevel } from '../../jobs/receive-level.js';
import { examples } from '../../options/examples.js';
import { linkTo } from '../../options/page.js';
import { printWarning } from '../../output/streams.js';
import { grouped } from '../../output/text.js';
import { type SolveRow, solveLayout } from './layout.js';
import { addSolveOptions, type SolveFlags, searchOptionsOf } from './options.js';
import { planSearches } from './plan.js';

function describeProgress(
  { depth, nodes, lowerBound, bestLength, bestScore }: SolveProgress,
  forScore?: boolean,
): string {
  const best = forScore ? bestScore : bestLength;
  const bounds = [best !== null && `best ${grouped(best)}`, !forScore && `needs ${lowerBound}+`];
  return [...bounds.filter(Boolean), `depth ${depth}`, `${grouped(nodes)} nodes`].join(', ');
}

async function solveFiles(names: string[], flags: SolveFlags): Promise<void> {
  if (flags.samples !== undefined && (flags.assume ?? 'known') === 'known')
    printWarning('--samples has no effect without --assume expected, best or worst');
  const sources = await expandInputs(names, flags.out);
  const search = searchOptionsOf(flags);
  const { memory, nodes = Infinity, link } = flags;
  // A queue's worker gives each search one thread of its own.
  const { jobs, memoryMb, helpers } = planSearches({
    ...flags,
    levels: sources.length,
    jobs: flags.queue ? 1 : flags.jobs,
  });

  await runBatch<SolveRow>(
    sources,
    { ...flags, jobs },
    {
      settings: { command: 'solve', ...search, memory, moves: flags.moves, link: link && flags.page },
      layout: solveLayout,
      async rowsOf({ file, level, moves }, { runner, progress }) {
        if (level.goals.length === 0 && !flags.maximizeScore)
          throw usageFault('the level has no goal to solve; add one, or use --maximize-score');
        const input = { level: sendLevel(level), options: { ...search, memoryMb, moves }, helpers };
        const result = await runner.run('solve', input, (now) => {
          const share = Math.max(now.ms / search.timeMs, now.nodes / nodes);
          progress(share, `${describeProgress(now, flags.maximizeScore)}  ${file}`);
        });
        if (!link || result.moves.length === 0) return [{ file, ...result }];
        const played = { ...level, seed: result.levelSeed ?? level.seed };
        return [{ file, ...result, link: linkTo(played, [...moves, ...result.moves], flags) }];
      },
      onRow: ({ status }) => reportStatus(status === 'solved' ? ExitStatus.ok : ExitStatus[status]),
    },
  );
}

export function define(command: Command): void {
  command.description('find the shortest win, or prove that there is none');
  addSolveOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'solve levels/': 'solve every level in a folder',
        'solve level.yaml --time 5 --link': 'the best win found in five seconds, to watch in the web game',
        'solve level.yaml --assume expected': 'the fair first move and its chance of winning',
        'solve "packs/**/*.json" --out results.jsonl --resume': 'a long batch that survives being stopped',
      }),
    )
    .action(solveFiles);
}
