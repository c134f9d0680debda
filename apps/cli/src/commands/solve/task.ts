import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { LevelFile } from '@gemfall/core';
import { type SolveOptions, type SolveProgress, type SolveResult, solve } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/context.js';
import { receiveLevel } from '../../jobs/receive-level.js';

export interface SolveInput {
  readonly level: LevelFile;
  readonly options: SolveOptions;
  /** Threads that may join in, should the level prove hard. */
  readonly helpers: number;
}

const NEGLIGIBLE_BYTES = 8 * 2 ** 20;

let collectGarbage: (() => void) | undefined;
/** What no collection frees, such as the engine's own memory. */
let lastingBytes = 0;

/** V8 would free the last search's tables only after the next one had filled its own, which doubles the peak. */
function freeEarlierTables(): void {
  if (getHeapStatistics().external_memory < lastingBytes + NEGLIGIBLE_BYTES) return;
  if (!collectGarbage) setFlagsFromString('--expose-gc');
  collectGarbage ??= runInNewContext('gc') as () => void;
  // Buffers are counted as freed only once the collection after theirs begins.
  collectGarbage();
  collectGarbage();
  lastingBytes = getHeapStatistics().external_memory;
}

export function run(input: SolveInput, context: TaskContext<SolveProgress>): Promise<SolveResult> {
  const { plugins, signal, report, delegate } = context;
  freeEarlierTables();
  const helpers: SolveOptions['helpers'] = {
    count: input.helpers,
    run: async (job) => void (await delegate({ name: 'helpSolve', input: job })),
  };
  return solve(receiveLevel(input.level, plugins), {
    ...input.options,
    signal,
    onProgress: report,
    helpers: input.helpers > 0 ? helpers : undefined,
  });
}
