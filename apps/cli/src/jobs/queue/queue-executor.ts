import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { PluginOptions } from '../../options/shared.js';
import type { Executor } from '../executor.js';
import type { Outcome, TaskCall } from '../task.js';
import { kindOf, pack, queueNameOf, unpack } from './protocol.js';
import { connect } from './server.js';
import { Watch } from './watch.js';

/** Leaves work for workers that join after the batch has begun. */
const MIN_SLOTS = 32;
const CHECK_MS = 3000;
const CLOSE_MS = 1000;

interface Pending {
  readonly call: TaskCall;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

class QueueExecutor implements Executor {
  readonly slots: number;
  readonly chunkMs = 1000;
  private readonly queue: Queue;
  private readonly watch: Watch;
  private readonly pending = new Map<string, Pending>();
  private readonly timer: NodeJS.Timeout;
  private readonly abandoned: string[] = [];
  private failure: unknown;

  constructor(queue: Queue, watch: Watch, threads: number) {
    this.slots = Math.max(MIN_SLOTS, 2 * threads);
    this.queue = queue;
    this.watch = watch;
    this.timer = setInterval(() => this.check().catch((error) => this.fail(error)), CHECK_MS);
  }

  execute(call: TaskCall): Promise<Outcome> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const id = randomUUID();
      this.pending.set(id, { call, resolve, reject });
      this.submit(id, call);
    });
  }

  /** A task that ran twice, or another batch's, is not pending and is ignored. */
  settle(id: string, outcome: () => Outcome): void {
    this.pending.get(id)?.resolve(outcome());
    this.pending.delete(id);
  }

  fail(error: unknown): void {
    this.failure ??= error;
    for (const [id, { reject }] of this.pending) {
      this.abandoned.push(id);
      reject(error);
    }
    this.pending.clear();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const removals = [...this.abandoned, ...this.pending.keys()].map((id) => this.queue.remove(id));
    await Promise.race([Promise.allSettled(removals), sleep(CLOSE_MS)]);
  }

  /** If it fails, the next check submits the task again. */
  private submit(jobId: string, call: TaskCall): void {
    this.queue.add(call.name, pack(call.input), { jobId, removeOnComplete: true, removeOnFail: true }).catch(() => {});
  }

  /** A restarted server may have forgotten tasks or results. Adding a task that it still has does nothing. */
  private async check(): Promise<void> {
    if ((await this.watch.countThreads()) === 0) return;
    for (const [id, { call }] of this.pending) this.submit(id, call);
  }
}

export async function openQueue(address: string, options: PluginOptions, signal: AbortSignal): Promise<Executor> {
  const server = await connect(address);
  const { bullmq, connection, redis } = server;
  const kind = kindOf(options);
  const watch = new Watch(server, kind);
  const threads = await watch.countThreads();
  // Reading from the server's present, rather than from whenever the listener connects, misses no early result.
  const [seconds] = await redis.time();
  const events = new bullmq.QueueEvents(queueNameOf(kind), {
    connection,
    lastEventId: `${1000 * Number(seconds) - 1}-0`,
  });
  const queue = new bullmq.Queue(queueNameOf(kind), { connection });
  const executor = new QueueExecutor(queue, watch, threads);

  // The watch reports a lost server, once.
  queue.on('error', () => {});
  events.on('error', () => {});
  events.on('completed', ({ jobId, returnvalue }) => executor.settle(jobId, () => unpack(returnvalue)));
  events.on('failed', ({ jobId, failedReason }) =>
    executor.settle(jobId, () => ({ fault: `the queue's workers failed: ${failedReason}` })),
  );
  signal.addEventListener('abort', () => executor.fail(signal.reason));
  return executor;
}
