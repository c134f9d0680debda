import { beam } from './beam.js';
import { idaStar } from './ida-star.js';
import type { Problem } from './problem.js';
import { advanceWithin, type Ledger, type Search, type SearchSettings } from './search.js';
import type { Recruit } from './team.js';

const FIRST_TURN_NODES = 500;
const LONGEST_TURN_NODES = 100_000;
/** The side that looks more useful gets this many times the other's nodes. */
const FAVOUR = 4;
/** With no more than this many lengths left to rule out, the proof is within reach. */
const CLOSE_GAP = 2;
/** The beam is stale once about three wider sweeps have found nothing better. */
const STALE_FACTOR = 25;
const STALE_NODES = 5_000_000;
const BEAM_MEMORY_SHARE = 0.3;

/** Takes turns between a widening beam, which finds and shortens lines, and IDA*, which raises the bound under them. */
export function* auto(problem: Problem, ledger: Ledger, settings: SearchSettings, recruit: Recruit | null): Search {
  const { memoryBytes } = settings;
  let finder: Search | null = beam(
    problem,
    ledger,
    { ...settings, memoryBytes: memoryBytes * BEAM_MEMORY_SHARE },
    false,
  );
  const prover = idaStar(
    problem,
    ledger,
    { ...settings, estimate: null, memoryBytes: memoryBytes * (1 - BEAM_MEMORY_SHARE) },
    recruit,
  );
  const isClose = (): boolean => ledger.usefulDepth - Math.max(ledger.lowerBound, ledger.passDepth) < CLOSE_GAP;
  const isStale = (): boolean => ledger.best !== null && ledger.nodes > STALE_NODES + STALE_FACTOR * ledger.improvedAt;
  const favoursProof = (): boolean => isClose() || isStale();
  try {
    for (let nodes = FIRST_TURN_NODES; ; nodes = Math.min(2 * nodes, LONGEST_TURN_NODES)) {
      if (finder && (yield* advanceWithin(finder, ledger, favoursProof() ? nodes : FAVOUR * nodes))) finder = null;
      if (!problem.maximizes && ledger.usefulDepth < ledger.lowerBound) return 'complete';
      if (yield* advanceWithin(prover, ledger, favoursProof() ? FAVOUR * nodes : nodes)) return 'complete';
    }
  } finally {
    prover.return('incomplete');
  }
}
