import { randomUUID } from 'node:crypto';
import { loadPlugins } from '../../input/plugins.js';
import type { JobOptions } from '../../options/shared.js';
import { printNote, printWarning } from '../../output/streams.js';
import { counted } from '../../output/text.js';
import { LocalExecutor } from '../local-executor.js';
import { advertise, kindOf, pack, queueNameOf, unpack, withdraw } from './protocol.js';
import { connect, refusalOf } from './server.js';
import { removeIdleQueues, trimEvents } from './tidy.js';

export interface ServeOptions extends JobOptions {
  readonly queue: string;
  /** Seconds. */
  readonly lease: number;
}

/** A task that has taken this many workers down with it is given up. */
const MAX_LOST_WORKERS = 5;

function nextStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}

/** Runs the queue's tasks until the process is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const plugins = await loadPlugins(options.plugin);
  const server = await connect(options.queue);
  const { name, bullmq, connection, redis } = server;
  const { jobs } = options;
  const kind = kindOf(options);
  const leaseMs = Math.round(1000 * options.lease);
  // The main thread must stay free to renew leases, or its tasks would be handed out a second time.
  const executor = new LocalExecutor({ ...options, keepMainFree: true }, plugins, new AbortController().signal);

  const id = randomUUID();
  const showUp = (): Promise<void> => advertise(redis, id, { ...kind, jobs }, 2 * leaseMs);
  const stopped = nextStopSignal();
  // Before the queue is touched, so that nobody takes it for an idle one.
  await showUp().catch((error) => Promise.reject(refusalOf(server, error) ?? error));
  await removeIdleQueues(redis).catch(() => {});

  const worker = new bullmq.Worker<string, string>(
    queueNameOf(kind),
    async (job) => pack(await executor.execute({ name: job.name, input: unpack(job.data) })),
    {
      connection,
      concurrency: jobs,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 2),
      maxStalledCount: MAX_LOST_WORKERS,
    },
  );
  let lastComplaint = '';
  // A server that is full may have room again, but one that denies a right will not relent.
  const denied = new Promise<Error>((resolve) =>
    worker.on('error', (error) => {
      const refusal = refusalOf(server, error);
      if (refusal && /^(NOPERM|ERR unknown command)/.test(error.message)) return resolve(refusal);
      if (error.message !== lastComplaint) printWarning(`${name}: ${error.message}`);
      lastComplaint = error.message;
    }),
  );
  worker.on('stalled', () => printNote('Took back a task from a worker that went silent.'));

  const heartbeat = setInterval(() => Promise.allSettled([showUp(), trimEvents(redis, worker.name)]), leaseMs / 4);
  printNote(`gemfall ${kind.version} is serving ${name} on ${counted(jobs, 'thread')}.`);

  const refusal = await Promise.race([stopped, denied]);
  if (!refusal) printNote('Finishing the tasks in hand; press Ctrl-C again to leave them to other workers.');
  if (!refusal && redis.status === 'ready') await worker.close();
  clearInterval(heartbeat);
  await withdraw(redis, id)
    .then(() => removeIdleQueues(redis))
    .catch(() => {});
  if (refusal) throw refusal;
}
