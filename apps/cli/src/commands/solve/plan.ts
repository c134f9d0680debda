import { totalmem } from 'node:os';

export interface Demand {
  readonly levels: number;
  readonly jobs: number;
  /** Megabytes for the whole process. */
  readonly memory?: number;
  readonly nodes?: number;
}

export interface Plan {
  /** Threads to use, the main one included. */
  readonly jobs: number;
  /** For each search. */
  readonly memoryMb: number;
  readonly helpers: number;
}

const DEFAULT_SEARCH_MB = 1024;
const PROCESS_MB = 72;
const THREAD_MB = 24;
const MIN_SEARCH_MB = 8;
/** Below this, a search of its own is not worth another thread. */
const USEFUL_SEARCH_MB = 48;
const NODES_IN_A_MB = 1024;

const machineMb = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 20;
const between = (min: number, value: number, max: number): number => Math.max(min, Math.min(Math.floor(value), max));

/** Shares threads and memory among the searches. With a node limit, nothing a search gets depends on `jobs`. */
export function planSearches({ levels, jobs, memory, nodes }: Demand, totalMb: number = machineMb()): Plan {
  const budget = (memory ?? totalMb / 2) - PROCESS_MB + THREAD_MB;
  const most = memory === undefined ? DEFAULT_SEARCH_MB : Infinity;
  const threadsWith = (mb: number): number => between(1, budget / (mb + THREAD_MB), jobs);

  if (nodes !== undefined) {
    const memoryMb = between(
      MIN_SEARCH_MB,
      budget - THREAD_MB,
      Math.min(most, USEFUL_SEARCH_MB + nodes / NODES_IN_A_MB),
    );
    return { jobs: threadsWith(memoryMb), memoryMb, helpers: 0 };
  }
  const searches = Math.min(levels, threadsWith(memory === undefined ? DEFAULT_SEARCH_MB : USEFUL_SEARCH_MB));
  const helpers = searches < levels ? 0 : Math.floor(threadsWith(USEFUL_SEARCH_MB) / searches) - 1;
  const threads = searches * (1 + helpers);
  return { jobs: threads, memoryMb: between(MIN_SEARCH_MB, (budget - threads * THREAD_MB) / searches, most), helpers };
}
