import { BroadcastChannel } from 'node:worker_threads';
import { messageOf } from '../faults.js';
import type { JobOptions } from '../options/shared.js';
import { printWarning } from '../output/streams.js';
import type { Outcome, TaskCall } from './task.js';
import { STOP_CHANNEL, type ThreadMessage } from './thread-messages.js';
import { openThreads, type Threads } from './threads.js';

/** The threads beside the main one. */
export class ThreadPool {
  private readonly piscina: Threads;
  private readonly pluginFiles: JobOptions['plugin'];
  private readonly listeners = new Map<number, (progress: unknown) => void>();
  private lastId = 0;

  constructor(
    maxThreads: number,
    pluginFiles: JobOptions['plugin'],
    signal: AbortSignal,
    delegate: (call: TaskCall) => Promise<unknown>,
  ) {
    this.pluginFiles = pluginFiles;
    this.piscina = openThreads(maxThreads);
    this.piscina.on('error', (error) => printWarning(`a thread failed: ${messageOf(error)}`));
    this.piscina.on('message', (message: ThreadMessage) => {
      if ('progress' in message) return this.listeners.get(message.id)?.(message.progress);
      delegate(message.delegated).then(
        (output) => message.replyTo.postMessage({ output, ms: 0 }),
        (error) => message.replyTo.postMessage({ fault: messageOf(error) }),
      );
    });
    signal.addEventListener('abort', () => new BroadcastChannel(STOP_CHANNEL).postMessage(null));
  }

  /** Resolves once one more thread has loaded the named task. Call it only while the others are busy. */
  async addThread(name: string): Promise<void> {
    const request = { id: 0, call: { name, input: null }, pluginFiles: this.pluginFiles, isWarmUp: true };
    // Whatever stops a thread from loading will fail its first task too, and be reported with it.
    await this.piscina.run(request).catch(() => {});
  }

  async run(call: TaskCall, onProgress: (progress: unknown) => void): Promise<Outcome> {
    const id = ++this.lastId;
    this.listeners.set(id, onProgress);
    try {
      return await this.piscina.run({ id, call, pluginFiles: this.pluginFiles });
    } finally {
      this.listeners.delete(id);
    }
  }
}
