import { ExitStatus, reportStatus } from '../exit-status.js';
import { loadPlugins } from '../input/plugins.js';
import type { JobOptions } from '../options/shared.js';
import type { Executor } from './executor.js';
import { LocalExecutor } from './local-executor.js';
import { type InputOf, type OutputOf, type ProgressOf, resultOf, type TaskName } from './task.js';

const MAX_CHUNK_GROWTH = 32;
const MAX_CHUNK_SHRINKING = 16;

export class Runner {
  /** Aborted by Ctrl-C. Tasks under way are told to stop, and those not yet begun fail. */
  readonly signal: AbortSignal;
  private readonly executor: Executor;
  private splitsRunning = 0;

  constructor(executor: Executor, signal: AbortSignal) {
    this.executor = executor;
    this.signal = signal;
  }

  get slots(): number {
    return this.executor.slots;
  }

  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    onProgress?: (progress: ProgressOf<Name>) => void,
  ): Promise<OutputOf<Name>> {
    const outcome = await this.executor.execute({ name, input }, onProgress as (progress: unknown) => void);
    return resultOf(outcome).output as OutputOf<Name>;
  }

  /**
   * Covers items 0 to `count` with tasks that each take the items from `first` up to but not including `end`.
   * Chunks are sized by the clock and `onChunk` gets them in any order, so merging must depend on neither.
   */
  async split<Name extends TaskName>(
    name: Name,
    count: number,
    inputOf: (first: number, end: number) => InputOf<Name>,
    onChunk: (output: OutputOf<Name>, first: number, end: number) => void,
  ): Promise<void> {
    const { slots, chunkMs } = this.executor;
    const running = new Set<Promise<void>>();
    let size = 1;
    const runChunk = async (first: number, end: number): Promise<void> => {
      const { output, ms } = resultOf(await this.executor.execute({ name, input: inputOf(first, end) }));
      size = Math.ceil(Math.min(((end - first) * chunkMs) / ms, MAX_CHUNK_GROWTH * size));
      onChunk(output as OutputOf<Name>, first, end);
    };
    this.splitsRunning++;
    try {
      for (let next = 0; next < count || running.size > 0; await Promise.race(running)) {
        const lanes = Math.ceil(slots / this.splitsRunning);
        while (next < count && running.size < lanes) {
          // Chunks shrink towards the end, so that the threads sharing this split finish together.
          const fairShare = Math.ceil(Math.max((count - next) / (2 * lanes - 1), size / MAX_CHUNK_SHRINKING));
          const end = Math.min(count, next + Math.min(size, fairShare));
          const chunk: Promise<void> = runChunk(next, end).then(() => void running.delete(chunk));
          running.add(chunk);
          next = end;
        }
      }
    } finally {
      this.splitsRunning--;
    }
  }
}

async function openExecutor(options: JobOptions, signal: AbortSignal): Promise<Executor> {
  if (options.queue !== undefined)
    return (await import('./queue/queue-executor.js')).openQueue(options.queue, options, signal);
  return new LocalExecutor(options, await loadPlugins(options.plugin), signal);
}

/** Gives `use` a runner on --jobs threads, or on the --queue, and closes it afterwards. */
export async function withRunner(options: JobOptions, use: (runner: Runner) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => {
    reportStatus(signal === 'SIGTERM' ? ExitStatus.terminated : ExitStatus.interrupted);
    stop.abort();
  };
  const executor = await openExecutor(options, stop.signal);
  // Only once, so that a second Ctrl-C ends the process there and then.
  process.once('SIGINT', interrupt);
  // Only a queue has anything to take back.
  if (options.queue !== undefined) process.once('SIGTERM', interrupt);
  try {
    await use(new Runner(executor, stop.signal));
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    await executor.close();
  }
}
