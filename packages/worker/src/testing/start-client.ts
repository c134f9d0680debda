import { parseLevel } from '@gemfall/core';
import { onTestFinished } from 'vitest';
import { createSolverClient } from '../index.js';
import { ThreadWorker } from './thread-worker.js';

export const easyLevel = parseLevel({
  rules: 'plain',
  refill: 'none',
  board: ['.RR.', 'RBBR', 'BRRB', 'BRRB'],
  goals: [{ type: 'clear' }],
});

/** Quick to win, but far too deep to prove. */
export const hardLevel = parseLevel({
  board: Array(9).fill('?????????'),
  goals: [{ type: 'collect', color: 'red', count: 70 }],
});

export const FOR_EVER = { timeMs: 3_600_000 };

/** A client on the built worker script, or on one from this folder, with the workers it has started. */
export function startClient(script = '../../dist/worker.js') {
  const workers: ThreadWorker[] = [];
  const client = createSolverClient({
    createWorker: () => {
      const worker = new ThreadWorker(new URL(script, import.meta.url));
      workers.push(worker);
      return worker as unknown as Worker;
    },
  });
  onTestFinished(() => client.dispose());
  return { client, workers };
}

/** A progress listener, and a promise of its first call. */
export function watchProgress() {
  let onProgress = (_progress: unknown) => {};
  const started = new Promise((resolve) => {
    onProgress = resolve;
  });
  return { onProgress, started };
}
