import type { State } from '@gemfall/core/internal';
import type { Estimate, Problem } from './problem.js';

/**
 * How a search ended: `complete` means that nothing better than the best line exists, and only a full search
 * with exact comparison may say so.
 */
export type Ending = 'complete' | 'incomplete' | 'memory';

/** Pauses whenever the ledger's slice is used up. What it does never depends on where it paused. */
export type Search = Generator<void, Ending, void>;

export interface SearchSettings {
  readonly memoryBytes: number;
  readonly useTable: boolean;
  readonly seed: number;
  /** Replaces the bound in A* and IDA*. */
  readonly estimate: ((state: State) => Estimate) | null;
}

/** The figures and findings that all searches of one problem share. */
export class Ledger {
  nodes = 0;
  /** A search may run a little past a pause, but never past the limit. */
  pauseAt = 0;
  maxNodes: number = Number.POSITIVE_INFINITY;
  tableHits = 0;
  depth = 0;
  /** The threshold of the depth-first pass under way. */
  passDepth = 0;
  open = 0;
  /** No win is shorter. Raised only by proof. */
  lowerBound = 0;
  best: number[] | null = null;
  bestScore = -1;
  /** The node count when the best line was found. */
  improvedAt = 0;
  /** Called with each state made, when the caller asked for a trace. */
  observe: ((state: State, depth: number) => void) | null = null;
  private readonly problem: Problem;

  constructor(problem: Problem) {
    this.problem = problem;
  }

  get isSliceOver(): boolean {
    return this.nodes >= this.pauseAt;
  }

  /** The longest line that could still improve on the best. */
  get usefulDepth(): number {
    return this.best && !this.problem.maximizes ? this.best.length - 1 : this.problem.maxDepth;
  }

  /** Simulates one move and counts it; `depth` is that of the result. Returns the footprint. */
  play(from: State, move: number, into: State, depth: number): number {
    this.nodes++;
    const footprint = this.problem.play(from, move, into);
    if (this.observe !== null) this.observe(into, depth);
    return footprint;
  }

  /** Whether a line of `length` moves that ends in `state` should be given to `record`. */
  isImprovement(state: State, isWon: boolean, length: number): boolean {
    const { problem } = this;
    if (!isWon && problem.needsWin) return false;
    return problem.maximizes ? problem.score(state) > this.bestScore : length <= this.usefulDepth;
  }

  record(line: number[], score: number): void {
    this.best = line;
    this.bestScore = score;
    this.improvedAt = this.nodes;
  }

  raiseLowerBound(moves: number): void {
    if (!this.problem.maximizes) this.lowerBound = Math.max(this.lowerBound, moves);
  }
}

/** Runs a search for at most `nodes` more simulated moves. Returns its ending, or null if it has more to do. */
export function advance(search: Search, ledger: Ledger, nodes: number): Ending | null {
  ledger.pauseAt = ledger.nodes + nodes;
  const step = search.next();
  return step.done ? step.value : null;
}

/** Runs a search for `nodes` more moves from inside another, passing the pauses on. */
export function* advanceWithin(search: Search, ledger: Ledger, nodes: number): Generator<void, Ending | null, void> {
  for (const end = ledger.nodes + nodes; ledger.nodes < end; ) {
    const outerPause = ledger.pauseAt;
    const ending = advance(search, ledger, Math.min(end, outerPause) - ledger.nodes);
    ledger.pauseAt = outerPause;
    if (ending) return ending;
    if (ledger.nodes < end) yield;
  }
  return null;
}

/** The longest line that an inexact search follows where the level sets no limit. */
export const LONGEST_LINE = 10_000;
/** An inexact search abandons a line with no move limit after this many moves without looking any better. */
export const STALLED_MOVES = 60;

/** Whether an inexact search has a line, and has since tried long enough for a better one. */
export function hasSettled(ledger: Ledger): boolean {
  return ledger.best !== null && ledger.nodes > 4 * ledger.improvedAt + 300_000;
}
