import { GemfallError } from '@gemfall/core';
import type { RunOptions } from '@gemfall/solver';
import { type Remote, wrap } from 'comlink';
import type { JobName, Jobs, Notice, Outcome, Service } from '../protocol.js';
import { Watchdog } from './watchdog.js';

/** The worker failed to load, crashed, hung or was terminated. The client's next call starts a new one. */
export class WorkerError extends Error {
  override readonly name = 'WorkerError';
}

interface PendingCall extends RunOptions<never> {
  readonly reject: (reason: unknown) => void;
}

function unpack(outcome: Outcome): unknown {
  if ('fault' in outcome) throw new GemfallError(outcome.fault.code, outcome.fault.message);
  return outcome.result;
}

function explainUnsent(error: unknown): never {
  if ((error as Error | null)?.name !== 'DataCloneError') throw error;
  throw new GemfallError('invalid-option', 'options sent to a worker must be plain data, with no functions');
}

/** One worker, from its start to its end. Comlink alone would leave calls to a dead worker pending for ever. */
export class Connection {
  isClosed = false;
  private readonly remote: Remote<Service>;
  private readonly terminate: () => void;
  private readonly pending = new Map<number, PendingCall>();
  private readonly watchdog: Watchdog;
  /** Messages sent before a worker listens are lost, and its script may await something first. */
  private readonly ready: Promise<void>;
  private lastCall = 0;

  constructor(worker: Worker) {
    const fail = (cause: string): void => this.close(new WorkerError(`the solver's worker ${cause}`));
    this.remote = wrap<Service>(worker);
    this.watchdog = new Watchdog({
      ping: () => void this.remote.ping(),
      isCancelled: () => [...this.pending.values()].every(({ signal }) => signal?.aborted),
      onSilence: () => fail('stopped answering'),
    });
    // Browsers fire no event on termination, so the method itself has to tell us.
    this.terminate = worker.terminate.bind(worker);
    worker.terminate = (): void => fail('was terminated');
    worker.addEventListener('error', ({ message }) => fail(message ? `crashed: ${message}` : 'could not be loaded'));
    worker.addEventListener('messageerror', () => fail('sent a message that could not be read'));
    this.ready = new Promise((resolve) => {
      worker.addEventListener('message', ({ data }: MessageEvent<Notice | null>) => {
        this.watchdog.heard();
        if (data?.notice === 'ready') resolve();
        if (data?.notice === 'progress') this.report(data.call, data.progress);
      });
    });
  }

  /** Settles when the worker does. An abort is passed on to the job, which decides how to end. */
  async run<Name extends JobName>(
    job: Name,
    request: Jobs[Name]['request'],
    { signal, onProgress }: RunOptions<Jobs[Name]['progress']>,
  ): Promise<Jobs[Name]['result']> {
    const call = ++this.lastCall;
    const cancel = (): void => void this.ready.then(() => this.remote.cancel(call));
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.pending.set(call, { reject, signal, onProgress });
        this.watchdog.start();
        this.ready
          .then<Outcome>(() => this.remote.run(call, job, request))
          .then(unpack, explainUnsent)
          .then(resolve, reject);
        if (signal?.aborted) cancel();
        signal?.addEventListener('abort', cancel);
      })) as Jobs[Name]['result'];
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.pending.delete(call);
      if (this.pending.size === 0) this.watchdog.stop();
    }
  }

  close(reason: Error): void {
    this.isClosed = true;
    this.terminate();
    for (const { reject } of this.pending.values()) reject(reason);
  }

  /** As on one thread, a listener that throws ends its job with that error. */
  private report(call: number, progress: unknown): void {
    const pending = this.pending.get(call);
    if (!pending || pending.signal?.aborted) return;
    try {
      pending.onProgress?.(progress as never);
    } catch (error) {
      void this.remote.cancel(call);
      pending.reject(error);
    }
  }
}
