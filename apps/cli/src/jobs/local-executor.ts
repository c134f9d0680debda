import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Plugin } from '@gemfall/core';
import { messageOf } from '../faults.js';
import type { JobOptions } from '../options/shared.js';
import type { Executor } from './executor.js';
import { type Outcome, performTask, resultOf, type TaskCall } from './task.js';
import type { ThreadPool } from './thread-pool.js';

interface Waiting {
  readonly call: TaskCall;
  onProgress(progress: unknown): void;
  settle(outcome: Outcome): void;
}

/**
 * Runs tasks in order on the main thread and up to `jobs - 1` others. A thread is started only when a task has to
 * wait, and gets nothing until it has loaded, so a short job is never held up by one.
 */
export class LocalExecutor implements Executor {
  readonly slots: number;
  readonly chunkMs = 100;
  private readonly options: JobOptions;
  private readonly plugins: readonly Plugin[];
  private readonly signal: AbortSignal;
  private readonly waiting: Waiting[] = [];
  private pool: Promise<ThreadPool> | undefined;
  private isMainIdle = true;
  private readonly threads = { started: 0, loading: 0, idle: 0 };

  constructor(options: JobOptions, plugins: readonly Plugin[], signal: AbortSignal) {
    this.slots = options.jobs;
    this.options = options;
    this.plugins = plugins;
    this.signal = signal;
  }

  execute(call: TaskCall, onProgress: (progress: unknown) => void = () => {}): Promise<Outcome> {
    return new Promise((settle) => {
      this.waiting.push({ call, onProgress, settle });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
  }

  private dispatch(): void {
    const { waiting, threads } = this;
    if (this.signal.aborted) for (const task of waiting.splice(0)) task.settle({ fault: 'interrupted' });
    while (waiting.length > 0 && threads.idle > 0) this.runOnThread(waiting.shift() as Waiting);
    if (waiting.length > 0 && this.isMainIdle) this.runOnMain(waiting.shift() as Waiting);
    while (waiting.length > threads.loading && threads.started < this.options.jobs - 1)
      this.startThread(waiting[0].call);
  }

  private readonly delegate = async (call: TaskCall): Promise<unknown> => resultOf(await this.execute(call)).output;

  private async runOnMain({ call, onProgress, settle }: Waiting): Promise<void> {
    this.isMainIdle = false;
    // Lets the other threads' results in, and new work out to them, before this one gets busy.
    await nextTurn();
    const { plugins, signal, delegate } = this;
    settle(await performTask(call, { plugins, signal, report: onProgress, delegate }));
    this.isMainIdle = true;
    this.dispatch();
  }

  private async runOnThread({ call, onProgress, settle }: Waiting): Promise<void> {
    this.threads.idle--;
    const running = (await this.openPool()).run(call, onProgress);
    settle(await running.catch((error) => ({ fault: `a thread failed: ${messageOf(error)}` })));
    this.threads.idle++;
    this.dispatch();
  }

  private async startThread({ name }: TaskCall): Promise<void> {
    this.threads.started++;
    this.threads.loading++;
    // If no thread can be had, the main one does all the work.
    const isReady = await (await this.openPool()).addThread(name);
    this.threads.loading--;
    if (isReady) this.threads.idle++;
    this.dispatch();
  }

  private openPool(): Promise<ThreadPool> {
    this.pool ??= import('./thread-pool.js').then(
      ({ ThreadPool }) => new ThreadPool(this.options, this.signal, this.delegate),
    );
    return this.pool;
  }
}
