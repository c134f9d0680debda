import { randomUUID } from 'node:crypto';
import { loadPlugins } from '../../input/plugins.js';
import type { JobOptions } from '../../options/shared.js';
import { printNote, printWarning } from '../../output/streams.js';
import { counted } from '../../output/text.js';
import { LocalExecutor } from '../local-executor.js';
import { advertise, kindOf, pack, queueNameOf, unpack, withdraw } from './protocol.js';
import { connect } from './server.js';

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
  const { name, bullmq, connection, redis } = await connect(options.queue);
  const { jobs } = options;
  const kind = kindOf(options);
  const leaseMs = Math.round(1000 * options.lease);
  // The main thread must stay free to renew leases, or its tasks would be handed out a second time.
  const executor = new LocalExecutor({ ...options, keepMainFree: true }, plugins, new AbortController().signal);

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
  worker.on('error', ({ message }) => {
    if (message !== lastComplaint) printWarning(`${name}: ${message}`);
    lastComplaint = message;
  });
  worker.on('stalled', () => printNote('Took back a task from a worker that went silent.'));

  const id = randomUUID();
  const showUp = (): Promise<void> => advertise(redis, id, { ...kind, jobs }, 2 * leaseMs);
  const stopped = nextStopSignal();
  await showUp();
  const heartbeat = setInterval(() => showUp().catch(() => {}), leaseMs / 4);
  printNote(`gemfall ${kind.version} is serving ${name} on ${counted(jobs, 'thread')}.`);

  await stopped;
  printNote('Finishing the tasks in hand; press Ctrl-C again to leave them to other workers.');
  if (redis.status === 'ready') await worker.close();
  clearInterval(heartbeat);
  await withdraw(redis, id).catch(() => {});
}
