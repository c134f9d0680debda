import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { PluginOptions } from '../../options/shared.js';
import type { Executor } from '../executor.js';
import type { Outcome, TaskCall } from '../task.js';
import { kindOf, pack, queueNameOf, unpack } from './protocol.js';
import { connect, refusalOf, type Server } from './server.js';
import { removeIdleQueues, trimEvents } from './tidy.js';
import { Watch } from './watch.js';

/** Leaves work for workers that join after the batch has begun. */
const MIN_SLOTS = 32;
const CHECK_MS = 3000;
const CLOSE_MS = 2000;

interface Pending {
  readonly call: TaskCall;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

class QueueExecutor implements Executor {
  readonly slots: number;
  readonly chunkMs = 1000;
  private readonly server: Server;
  private readonly queue: Queue;
  private readonly watch: Watch;
  private readonly pending = new Map<string, Pending>();
  private readonly timer: NodeJS.Timeout;
  private readonly abandoned: string[] = [];
  private failure: unknown;

  constructor(server: Server, queue: Queue, watch: Watch, threads: number) {
    this.slots = Math.max(MIN_SLOTS, 2 * threads);
    this.server = server;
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

  /** Ends the batch if the error is the server's refusal. The watch reports a lost server, once. */
  hear(error: unknown): void {
    const refusal = refusalOf(this.server, error);
    if (refusal) this.fail(refusal);
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const removals = [...this.abandoned, ...this.pending.keys()].map((id) => this.queue.remove(id));
    const { redis } = this.server;
    const tidied = Promise.allSettled(removals).then(() =>
      Promise.allSettled([trimEvents(redis, this.queue.name), removeIdleQueues(redis)]),
    );
    await Promise.race([tidied, sleep(CLOSE_MS)]);
  }

  /** If the server is away, the next check submits the task again. */
  private submit(jobId: string, call: TaskCall): void {
    this.queue
      .add(call.name, pack(call.input), { jobId, removeOnComplete: true, removeOnFail: true })
      .catch((error) => this.hear(error));
  }

  /** A restarted server may have forgotten tasks or results. Adding a task that it still has does nothing. */
  private async check(): Promise<void> {
    const pending = (await this.watch.countThreads()) > 0 ? [...this.pending] : [];
    // A full server also silences its workers, so one task is sent even then, to hear the true cause.
    const isReachable = this.server.redis.status === 'ready';
    if (pending.length === 0 && isReachable) pending.push(...[...this.pending].slice(0, 1));
    for (const [id, { call }] of pending) if (this.pending.has(id)) this.submit(id, call);
  }
}

export async function openQueue(address: string, options: PluginOptions, signal: AbortSignal): Promise<Executor> {
  const server = await connect(address);
  const { bullmq, connection, redis } = server;
  const kind = kindOf(options);
  const watch = new Watch(server, kind);
  const threads = await watch.countThreads();
  // Reading from the server's present, rather than from whenever the listener connects, misses no early result.
  const [seconds] = await redis.time().catch((error) => Promise.reject(refusalOf(server, error) ?? error));
  const events = new bullmq.QueueEvents(queueNameOf(kind), {
    connection,
    lastEventId: `${1000 * Number(seconds) - 1}-0`,
  });
  const queue = new bullmq.Queue(queueNameOf(kind), { connection });
  const executor = new QueueExecutor(server, queue, watch, threads);

  queue.on('error', (error) => executor.hear(error));
  events.on('error', (error) => executor.hear(error));
  events.on('completed', ({ jobId, returnvalue }) => executor.settle(jobId, () => unpack(returnvalue)));
  events.on('failed', ({ jobId, failedReason }) =>
    executor.settle(jobId, () => ({ fault: `the queue's workers failed: ${failedReason}` })),
  );
  signal.addEventListener('abort', () => executor.fail(signal.reason));
  return executor;
}
