import type { RunOptions, WorkEvent } from '@gemfall/solver';
import { Observable } from 'rxjs';
import { checkedOptions } from './arguments.js';
import { followSignal } from './signals.js';

/** Each subscription runs the job anew, and unsubscribing cancels it. */
export function observe<Progress, Result>(
  options: RunOptions<Progress>,
  start: (controls: RunOptions<Progress>) => Promise<Result>,
): Observable<WorkEvent<Progress, Result>> {
  const { signal, onProgress } = checkedOptions(options);
  return new Observable((subscriber) => {
    const controller = new AbortController();
    subscriber.add(followSignal(signal, controller));
    start({
      signal: controller.signal,
      onProgress: (progress) => {
        onProgress?.(progress);
        subscriber.next({ type: 'progress', progress });
      },
    }).then(
      (result) => {
        subscriber.next({ type: 'result', result });
        subscriber.complete();
      },
      (error) => subscriber.error(error),
    );
    return () => controller.abort();
  });
}
