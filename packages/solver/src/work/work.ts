import { Observable } from 'rxjs';

/** A long job that pauses every few milliseconds, with or without news. Deadlines and cancelling are built on that. */
export type Work<Progress, Result> = Generator<Progress | undefined, Result, void>;

export interface RunOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export type WorkEvent<Progress, Result> =
  { readonly type: 'progress'; readonly progress: Progress } | { readonly type: 'result'; readonly result: Result };

const TURN_MS = 2;
const PROGRESS_MS = 50;

/** A resolved promise would never let a cancel message in, and a timer would idle for milliseconds. */
export function letEventsIn(): Promise<void> {
  // Where it exists, this costs a tenth of a channel.
  const { setImmediate } = globalThis as { setImmediate?(callback: () => void): void };
  if (setImmediate) return new Promise((resolve) => setImmediate(resolve));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs work without blocking its thread. An abort rejects with the signal's reason. */
export async function runWork<Progress, Result>(
  work: Work<Progress, Result>,
  { signal, onProgress }: RunOptions<Progress> = {},
): Promise<Result> {
  let turnEnd = performance.now() + TURN_MS;
  let nextReport = 0;
  try {
    for (;;) {
      signal?.throwIfAborted();
      const step = work.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (step.value !== undefined && now >= nextReport) {
        nextReport = now + PROGRESS_MS;
        onProgress?.(step.value);
      }
      if (now < turnEnd) continue;
      await letEventsIn();
      turnEnd = performance.now() + TURN_MS;
    }
  } finally {
    // Lets abandoned work run its own clean-up.
    work.return(undefined as Result);
  }
}

export function finishWork<Result>(work: Work<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Starts a run for each subscriber, and aborts it when they unsubscribe. */
export function observeRun<Progress, Result>(
  run: (options: Required<RunOptions<Progress>>) => Promise<Result>,
  { signal, onProgress }: RunOptions<Progress>,
): Observable<WorkEvent<Progress, Result>> {
  return new Observable((subscriber) => {
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    const report = (progress: Progress): void => {
      onProgress?.(progress);
      subscriber.next({ type: 'progress', progress });
    };
    run({ signal: controller.signal, onProgress: report }).then(
      (result) => {
        subscriber.next({ type: 'result', result });
        subscriber.complete();
      },
      (error) => subscriber.error(error),
    );
    return () => {
      signal?.removeEventListener('abort', abort);
      abort();
    };
  });
}
