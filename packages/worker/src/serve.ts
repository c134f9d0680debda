import { GemfallError, type ParseOptions } from '@gemfall/core';
import type { RunOptions } from '@gemfall/solver';
import { expose } from 'comlink';
import type { Notice, Outcome, Service } from './protocol.js';
import { createRunners } from './server/runners.js';

const post = (notice: Notice): void => globalThis.postMessage(notice);

/** Makes this Web Worker answer a solver client. Call it once, with the plugins that your levels use. */
export function serveSolver(options: ParseOptions = {}): void {
  const runners = createRunners(options);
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
        return { result: await runners[job](request as never, controls) };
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
