import { advance, type Ending, type Ledger, type Search } from '../search/search.js';
import type { StopReason } from './types.js';

export interface Budget {
  /** A `performance.now()` time. */
  readonly deadline: number;
  readonly nodes: number;
  readonly signal?: AbortSignal;
}

const SLICE_MS = 1;
const MAX_SLICE_NODES = 8192;

/** Advances a search in slices of about a millisecond until it ends or a limit is reached. */
export function* spend(
  search: Search,
  ledger: Ledger,
  { deadline, nodes, signal }: Budget,
): Generator<undefined, Ending | StopReason, void> {
  ledger.maxNodes = nodes;
  try {
    for (let slice = 1; ; yield) {
      const start = performance.now();
      if (signal?.aborted) return 'cancelled';
      if (start >= deadline) return 'time';
      const ending = advance(search, ledger, Math.min(slice, nodes - ledger.nodes));
      if (ending) return ending;
      if (ledger.nodes >= nodes) return 'nodes';
      slice = performance.now() - start < SLICE_MS ? Math.min(2 * slice, MAX_SLICE_NODES) : Math.ceil(slice / 2);
    }
  } finally {
    search.return('incomplete');
  }
}
