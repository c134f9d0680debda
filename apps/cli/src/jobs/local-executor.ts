import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Plugin } from '@gemfall/core';
import { messageOf } from '../faults.js';
import type { JobOptions } from '../options/shared.js';
import type { Executor } from './executor.js';
import { type Outcome, performTask, resultOf, type TaskCall } from './task.js';
import type { ThreadPool } from './thread-pool.js';

interface LocalOptions extends JobOptions {
  /** Runs every task on one of `jobs` other threads. */
  readonly keepMainFree?: boolean;
}

interface Waiting {
  readonly call: TaskCall;
  /** A delegated task may block its thread, so it stays off the main one. */
  readonly isDelegated?: boolean;
  onProgress(progress: unknown): void;
  settle(outcome: Outcome): void;
}

/**
 * Runs tasks in order on the main thread and up to `jobs - 1` others. A thread is asked for only when a task has to
 * wait, and gets nothing until it has loaded, so a short job is never held up by one.
 */
export class LocalExecutor implements Executor {
  readonly slots: number;
  readonly chunkMs = 250;
  private readonly pluginFiles: JobOptions['plugin'];
  private readonly maxThreads: number;
  private readonly plugins: readonly Plugin[];
  private readonly signal: AbortSignal;
  private readonly waiting: Waiting[] = [];
  private pool: Promise<ThreadPool> | undefined;
  private isMainIdle: boolean;
  private readonly threads = { started: 0, loading: 0, idle: 0 };

  constructor({ jobs, plugin, keepMainFree }: LocalOptions, plugins: readonly Plugin[], signal: AbortSignal) {
    this.slots = jobs;
    this.maxThreads = keepMainFree ? jobs : jobs - 1;
    this.isMainIdle = !keepMainFree;
    this.pluginFiles = plugin;
    this.plugins = plugins;
    this.signal = signal;
  }

  execute(call: TaskCall, onProgress: (progress: unknown) => void = () => {}): Promise<Outcome> {
    return this.enqueue({ call, onProgress });
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
  }

  private enqueue(task: Omit<Waiting, 'settle'>): Promise<Outcome> {
    return new Promise((settle) => {
      this.waiting.push({ ...task, settle });
      this.dispatch();
    });
  }

  private dispatch(): void {
    const { waiting, threads } = this;
    if (this.signal.aborted) for (const task of waiting.splice(0)) task.settle({ fault: 'interrupted' });
    while (waiting.length > 0 && threads.idle > 0) this.runOnThread(waiting.shift() as Waiting);
    const forMain = this.isMainIdle ? waiting.findIndex(({ isDelegated }) => !isDelegated) : -1;
    if (forMain >= 0) this.runOnMain(waiting.splice(forMain, 1)[0]);
    while (waiting.length > threads.loading && threads.started < this.maxThreads) this.startThread(waiting[0].call);
  }

  private readonly delegate = async (call: TaskCall): Promise<unknown> =>
    resultOf(await this.enqueue({ call, isDelegated: true, onProgress: () => {} })).output;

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
    await (await this.openPool()).addThread(name);
    this.threads.loading--;
    this.threads.idle++;
    this.dispatch();
  }

  private openPool(): Promise<ThreadPool> {
    this.pool ??= import('./thread-pool.js').then(
      ({ ThreadPool }) => new ThreadPool(this.maxThreads, this.pluginFiles, this.signal, this.delegate),
    );
    return this.pool;
  }
}
