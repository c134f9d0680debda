import type { MessagePort } from 'node:worker_threads';
import type { TaskCall } from './task.js';

/** The broadcast channel on which the main thread tells the others to stop. */
export const STOP_CHANNEL = 'gemfall-stop';

export interface ThreadRequest {
  readonly id: number;
  readonly call: TaskCall;
  readonly pluginFiles?: readonly string[];
  /** Only load the task's code. */
  readonly isWarmUp?: boolean;
}

export type ThreadMessage =
  { readonly id: number; readonly progress: unknown } | { readonly delegated: TaskCall; readonly replyTo: MessagePort };
