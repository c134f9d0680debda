import { GemfallError } from '@gemfall/core';
import type { RunOptions } from '@gemfall/solver';
import { expose } from 'comlink';
import type { JobName, Jobs, Notice, Outcome, Service } from '../protocol.js';

/** Rebuilds what crossed the thread boundary, and calls the solver. */
export type Runner<Name extends JobName> = (
  request: Jobs[Name]['request'],
  controls: RunOptions<Jobs[Name]['progress']>,
) => Promise<Jobs[Name]['result']>;

const post = (notice: Notice): void => globalThis.postMessage(notice);

/** Has this worker answer a client's calls for these jobs. */
export function answer<Served extends JobName>(runners: { readonly [Name in Served]: Runner<Name> }): void {
  const running = new Map<number, AbortController>();

  const service: Service = {
    async run(call, job, request): Promise<Outcome> {
      const controller = new AbortController();
      const controls: RunOptions<unknown> = {
        signal: controller.signal,
        onProgress: (progress) => post({ notice: 'progress', call, progress }),
      };
      running.set(call, controller);
      try {
        return { result: await runners[job as Served](request as never, controls) };
      } catch (error) {
        if (error instanceof GemfallError) return { fault: { code: error.code, message: error.message } };
        throw error;
      } finally {
        running.delete(call);
      }
    },
    cancel: (call) => running.get(call)?.abort(),
    ping: () => {},
  };

  expose(service);
  post({ notice: 'ready' });
}
