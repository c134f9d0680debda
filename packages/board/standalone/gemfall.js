// Everything that a page needs to play a game with hints, for `build.mjs` to put into one file.
import workerSource from 'gemfall:hint-worker';
import { createSolverClient } from '@gemfall/worker';

export * from '@gemfall/core';
export { WorkerError } from '@gemfall/worker';
export * from '../dist/index.js';

let workerAddress;

/** A solver client that only gives hints. Its worker starts from a blob, so this file may come from another origin. */
export function createHintClient() {
  const createWorker = () => {
    workerAddress ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    return new Worker(workerAddress, { type: 'module' });
  };
  const { hint, hintSnapshot, warmUp, dispose } = createSolverClient({ createWorker });
  return { hint, hintSnapshot, warmUp, dispose };
}
