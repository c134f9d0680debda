import type { State } from '@gemfall/core/internal';
import type { Problem } from './problem.js';

/** The best `width` states of one depth, packed, in a heap with the worst on top. */
export class Layer {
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

  /** What a state's value must pass for it to get in. */
  get floor(): number {
    return this.count === this.heap.length ? this.values[this.heap[0]] : Number.NEGATIVE_INFINITY;
  }

  clear(): void {
    this.count = 0;
    this.seen.fill(0);
  }

  /** Returns false if it was turned away as a repeat. */
  offer(state: State, value: number, parent: number, move: number, skipRepeats: boolean): boolean {
    const isFull = this.count === this.heap.length;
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
    this.wasFull ||= this.count === this.heap.length;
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
