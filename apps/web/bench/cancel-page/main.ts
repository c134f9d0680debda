import { createGame, parseLevel } from '@gemfall/core';
import { createSolverClient } from '@gemfall/worker';

const HOUR_MS = 3_600_000;
const level = parseLevel({
  moves: 30,
  board: Array(9).fill('?????????'),
  goals: [{ type: 'collect', color: 'red', count: 70 }],
});
const solver = createSolverClient();

const jobs: Record<string, (signal: AbortSignal) => Promise<unknown>> = {
  hint: (signal) => solver.hint(createGame(level), { signal, timeMs: HOUR_MS }),
  solve: (signal) => solver.solve(level, { signal, timeMs: HOUR_MS }),
  analyze: (signal) => solver.analyze(level, { signal, bot: 'expert', games: 100_000 }),
  generate: (signal) => solver.generate({ signal, count: 1000 }),
};

// The client rejects an aborted call at once, so the end of the work is read off the worker's own reply to the job.
let onJobEnd = (_time: number): void => {};
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (this: Worker, message: { id: string; path?: string[] }): void {
  if (message.path?.[0] === 'run')
    this.addEventListener('message', ({ data }) => data.id === message.id && onJobEnd(performance.now()));
  post.call(this, message);
};

/** Milliseconds from aborting a job that has run for `runMs` until the worker says that it has stopped. */
async function timeCancel(job: string, runMs: number): Promise<number> {
  const controller = new AbortController();
  const ended = new Promise<number>((resolve) => {
    onJobEnd = resolve;
  });
  jobs[job](controller.signal).catch(() => undefined);
  await new Promise((resolve) => setTimeout(resolve, runMs));
  const aborted = performance.now();
  controller.abort();
  const latency = (await ended) - aborted;
  if (latency < 0) throw new Error(`${job} ended before it was cancelled.`);
  return latency;
}

Object.assign(window, { timeCancel });
