// It imports nothing of the engine, so that a thread can start before that has loaded.
import { Piscina } from 'piscina';
import { builtFile } from '../build.js';
import type { Outcome } from './task.js';
import type { ThreadRequest } from './thread-messages.js';

export type Threads = Piscina<ThreadRequest, Outcome>;

let early: Threads | undefined;

const createThreads = (minThreads: number, maxThreads: number): Threads =>
  new Piscina({
    filename: builtFile('thread.js'),
    minThreads,
    maxThreads,
    idleTimeout: Number.POSITIVE_INFINITY,
    recordTiming: false,
  });

export function startFirstThread(maxThreads: number): void {
  // Whatever stops it from loading will fail its first task too, and be reported with it.
  early = createThreads(1, maxThreads).on('error', () => {});
}

export const openThreads = (maxThreads: number): Threads =>
  early?.maxThreads === maxThreads ? early : createThreads(0, maxThreads);
