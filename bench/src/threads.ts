import type { LevelFile } from '@gemfall/core';
import type { SolveResult } from '@gemfall/solver';
import { baselineRate } from './baseline.js';
import { runCli } from './cli.js';
import { against, exhaustive, rounded, square, timed } from './measure.js';

/** Whole commands, start-up included. They take turns, since a machine's speed drifts. */
async function speedUp(command: string, level: LevelFile, flags: string): Promise<number> {
  const fastest = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let run = 0; run < 4; run++) {
    const [, seconds] = await timed(1, () => runCli(command, [level], `${flags} --jobs ${1 + (run % 2)}`));
    fastest[run % 2] = Math.min(fastest[run % 2], seconds);
  }
  return fastest[0] / fastest[1];
}

export async function benchThreads(): Promise<void> {
  const games = await speedUp('analyze', square(8, { rules: 'plain', moves: 1000 }), '--bot random --games 20000');
  console.log(`Games on two threads against one: ${against(games, 1.7)}`);
  const proof = await speedUp('solve', exhaustive(8, 1), '--algo idastar --time 600');
  console.log(`One proof to 8 moves split over two threads against one: ${against(proof, 1.6)}`);
}

export async function benchLab(): Promise<void> {
  const levels = Array.from({ length: 100 }, (_, index) =>
    square(9, {
      moves: 20 + (index % 11),
      colors: 5 + (index % 2),
      goals: [{ type: 'collect', color: 'red', count: index % 2 ? 40 : 70 }],
    }),
  );
  const [, seconds] = await timed(1, () => runCli('analyze', levels, '--bot greedy --games 1000 --jobs 2'));
  const allowed = 1e7 / baselineRate();
  console.log(`100 classic 9x9 levels x 1,000 greedy games on two threads: ${rounded(seconds, 1)} s`);
  console.log(`Against the baseline's time for 10 million moves: ${against(allowed / seconds, 1)}`);
}

export async function benchMemory(): Promise<void> {
  const rows: Record<string, object> = {};
  const levels = [1, 2, 3].map((seed) => exhaustive(30, seed));
  for (const algorithm of ['astar', 'idastar', 'auto', 'mcts']) {
    const { rows: results, peakMb } = runCli<SolveResult>('solve', levels, `--algo ${algorithm} --memory 256 --time 6`);
    rows[algorithm] = {
      ended: [...new Set(results.map(({ status, reason }) => `${status} (${reason})`))].join(),
      'peak MB (target under 400)': rounded(peakMb),
    };
  }
  console.log('Three searches that cannot finish, with --memory 256');
  console.table(rows);
}
