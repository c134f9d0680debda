import { useEffect, useState } from 'react';
import { defer, from, mergeMap } from 'rxjs';
import { messageOf } from '../../app/notices.js';

export type Job<Result> = (signal: AbortSignal) => Promise<Result>;

export interface Done<Result> {
  readonly result?: Result;
  readonly fault?: string;
}

/** A browser gives a page few connections, and the pack needs some to stay fresh. */
const AT_ONCE = 2;

/** Runs jobs for as long as it is rendered, and gives the outcome of each that has ended, in their order. */
export function useJobs<Result>(jobs: readonly Job<Result>[]): readonly (Done<Result> | undefined)[] {
  const [done, setDone] = useState<readonly (Done<Result> | undefined)[]>(() => jobs.map(() => undefined));
  useEffect(() => {
    const stop = new AbortController();
    const run = async (job: Job<Result>, index: number): Promise<[number, Done<Result>]> => {
      try {
        return [index, { result: await job(stop.signal) }];
      } catch (error) {
        return [index, { fault: messageOf(error) }];
      }
    };
    const subscription = from(jobs)
      .pipe(mergeMap((job, index) => defer(() => run(job, index)), AT_ONCE))
      .subscribe(([index, outcome]) => setDone((before) => before.with(index, outcome)));
    return () => {
      subscription.unsubscribe();
      stop.abort();
    };
  }, [jobs]);
  return done;
}
