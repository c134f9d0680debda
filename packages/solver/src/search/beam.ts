import type { State } from '@gemfall/core/internal';
import type { Judge, Problem } from './problem.js';
import { hasSettled, type Ledger, LONGEST_LINE, type Search, type SearchSettings, STALLED_MOVES } from './search.js';

const WIDENING = 3;
/** Lines are kept for this many moves when the level sets no limit, as far as the memory bill goes. */
const BILLED_DEPTH = 200;

/** The best `width` states of one depth, packed, in a heap with the worst on top. */
class Layer {
  count = 0;
  wasFull = false;
  /** For each place, its parent's place and its move. */
  readonly origins: Int32Array;
  private readonly problem: Problem;
  private readonly packed: Int32Array;
  private readonly values: Float64Array;
  private readonly heap: Int32Array;
  /** Fingerprints of states let in. A collision only loses a candidate, which a beam does anyway. */
  private readonly seen: Float64Array;
  private readonly candidate: Int32Array;

  constructor(problem: Problem, width: number) {
    this.problem = problem;
    this.packed = new Int32Array(width * problem.packer.size);
    this.origins = new Int32Array(2 * width);
    this.values = new Float64Array(width);
    this.heap = new Int32Array(width);
    this.seen = new Float64Array(4 * width + 1);
    this.candidate = new Int32Array(problem.packer.size);
  }

  static bytesPerPlace(problem: Problem): number {
    return 4 * problem.packer.size + 52;
  }

  clear(): void {
    this.count = 0;
    this.seen.fill(0);
  }

  /** Returns false if it was turned away as a repeat. */
  offer(state: State, value: number, parent: number, move: number, skipRepeats: boolean): boolean {
    const isFull = this.count === this.heap.length;
    this.wasFull ||= isFull;
    if (isFull && value <= this.values[this.heap[0]]) return true;
    const hash = this.problem.packer.pack(state, this.candidate, 0);
    const slot = (hash >>> 1) % this.seen.length;
    if (skipRepeats && this.seen[slot] === hash + value) return false;
    this.seen[slot] = hash + value;
    const place = isFull ? this.heap[0] : this.count;
    this.packed.set(this.candidate, place * this.candidate.length);
    this.values[place] = value;
    this.origins[2 * place] = parent;
    this.origins[2 * place + 1] = move;
    if (isFull) this.sink(place);
    else this.raise(place, this.count++);
    return true;
  }

  restore(place: number, into: State): void {
    this.problem.packer.unpack(this.packed, place * this.candidate.length, into);
  }

  private raise(place: number, from: number): void {
    const { heap, values } = this;
    let at = from;
    for (; at > 0 && values[heap[(at - 1) >> 1]] > values[place]; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = place;
  }

  private sink(place: number): void {
    const { heap, values } = this;
    let at = 0;
    for (let below = 1; below < heap.length; below = 2 * at + 1) {
      if (below + 1 < heap.length && values[heap[below + 1]] < values[heap[below]]) below++;
      if (values[heap[below]] >= values[place]) break;
      heap[at] = heap[below];
      at = below;
    }
    heap[at] = place;
  }
}

function traceLine(history: readonly Int32Array[], lastPlace: number, lastMove: number): number[] {
  const line = [lastMove];
  for (let depth = history.length - 1, place = lastPlace; depth >= 0; place = history[depth--][2 * place])
    line.push(history[depth][2 * place + 1]);
  return line.reverse();
}

/** One sweep at a fixed width. Returns whether any state was dropped for lack of room. */
function* sweep(
  problem: Problem,
  ledger: Ledger,
  judge: Judge,
  width: number,
  maxDepth: number,
  skipRepeats: boolean,
): Generator<void, boolean, void> {
  let layer = new Layer(problem, width);
  let nextLayer = new Layer(problem, width);
  const history: Int32Array[] = [];
  const state = problem.createState();
  const child = problem.createState();
  const moves = problem.createMoveList();
  let peak = Number.NEGATIVE_INFINITY;
  let peakDepth = 0;
  problem.copy(problem.root, state);
  layer.offer(state, 0, -1, 0, false);

  for (let depth = 1; layer.count > 0 && depth <= maxDepth; depth++) {
    if (problem.maxDepth > LONGEST_LINE && depth > peakDepth + STALLED_MOVES) break;
    ledger.depth = depth;
    ledger.open = layer.count;
    for (let place = 0; place < layer.count && depth <= ledger.usefulDepth; place++) {
      layer.restore(place, state);
      const count = problem.listMoves(state, moves);
      for (let index = 0; index < count; index++) {
        while (ledger.isSliceOver) yield;
        ledger.play(state, moves[index], child, depth);
        const isWon = problem.isWon(child);
        if (ledger.isImprovement(child, isWon, depth))
          ledger.record(traceLine(history, place, moves[index]), problem.score(child));
        if (isWon || depth + problem.bound(child) > Math.min(maxDepth, ledger.usefulDepth)) continue;
        const value = judge(child, ledger.usefulDepth - depth);
        if (value > peak) [peak, peakDepth] = [value, depth];
        if (!nextLayer.offer(child, value, place, moves[index], skipRepeats)) ledger.tableHits++;
      }
    }
    history.push(nextLayer.origins.slice(0, 2 * nextLayer.count));
    [layer, nextLayer] = [nextLayer, layer];
    nextLayer.clear();
  }
  ledger.open = 0;
  return layer.wasFull || nextLayer.wasFull;
}

/** Beam search, ever wider. With `settles`, it stops once wider beams have long failed to do better. */
export function* beam(
  problem: Problem,
  ledger: Ledger,
  { memoryBytes, useTable, estimate }: SearchSettings,
  settles: boolean,
): Search {
  const judge: Judge = estimate ? (state) => -estimate(state) : problem.createJudge(0);
  // Earlier sweeps may not be collected yet; together they are half of the current one.
  const bytes = memoryBytes / 1.5;
  for (let width = 1; !(settles && hasSettled(ledger)); width *= WIDENING) {
    const depthAfforded = Math.floor((bytes / width - 2 * Layer.bytesPerPlace(problem)) / 8);
    if (depthAfforded < Math.min(ledger.usefulDepth, BILLED_DEPTH)) return 'memory';
    if (!(yield* sweep(problem, ledger, judge, width, Math.min(LONGEST_LINE, depthAfforded), useTable))) break;
    if (ledger.usefulDepth < Math.max(1, ledger.lowerBound)) break;
  }
  return 'incomplete';
}
