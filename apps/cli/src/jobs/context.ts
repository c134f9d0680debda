import type { Plugin } from '@gemfall/core';

export interface TaskCall {
  readonly name: string;
  readonly input: unknown;
}

/** What a running task is given. */
export interface TaskContext<Progress = never> {
  /** For `parseLevel`: those of this process's --plugin flags. */
  readonly plugins: readonly Plugin[];
  readonly signal: AbortSignal;
  report(progress: Progress): void;
  /** Runs another task on another thread of this process. */
  delegate(call: TaskCall): Promise<unknown>;
}
