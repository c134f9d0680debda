/** Bundlers find the worker's script by this exact expression. */
export function createStandardWorker(): Worker {
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}
