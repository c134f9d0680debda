import type { Outcome, TaskCall } from './task.js';

/** Somewhere to run tasks: this process's threads, or a queue. */
export interface Executor {
  /** How many tasks to keep submitted so that nothing idles. */
  readonly slots: number;
  /** How long a chunk of a split job should take for the cost of sending it not to matter. */
  readonly chunkMs: number;
  execute(call: TaskCall, onProgress?: (progress: unknown) => void): Promise<Outcome>;
  close(): Promise<void>;
}
