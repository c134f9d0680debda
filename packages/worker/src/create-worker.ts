// Bundlers find a worker's script by this exact form of expression.

export const createHintWorker = (): Worker =>
  new Worker(new URL('./hint-worker.js', import.meta.url), { type: 'module' });

export const createFullWorker = (): Worker => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
