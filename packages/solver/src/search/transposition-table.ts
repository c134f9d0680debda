import { dominates, type Problem } from './problem.js';

const enum Entry {
  /** How many moves deep the state is being searched; 0 marks a free entry. */
  Remaining,
  Hash,
  Packed,
}

const WAYS = 4;

/**
 * Remembers which states a depth-first search has entered, whole, so that a hit is never a hash collision.
 * A full bucket forgets its shallowest entry, which costs time and never soundness.
 * Threads can share one: each bucket starts with a lock, and a busy bucket counts as a miss.
 */
export class TranspositionTable {
  readonly buffer: ArrayBufferLike;
  private readonly problem: Problem;
  private readonly words: Int32Array;
  private readonly packed: Int32Array;
  private readonly entrySize: number;
  private readonly bucketSize: number;
  private readonly buckets: number;
  private readonly isShared: boolean;

  static bytesFor(problem: Problem, entries: number): number {
    return 4 * Math.ceil(entries / WAYS) * (1 + WAYS * (Entry.Packed + problem.packer.size));
  }

  constructor(problem: Problem, buffer: ArrayBufferLike) {
    this.problem = problem;
    this.buffer = buffer;
    this.words = new Int32Array(buffer);
    this.packed = new Int32Array(problem.packer.size);
    this.entrySize = Entry.Packed + problem.packer.size;
    this.bucketSize = 1 + WAYS * this.entrySize;
    this.buckets = Math.floor(this.words.length / this.bucketSize);
    this.isShared = !(buffer instanceof ArrayBuffer);
  }

  /** Notes that `state` is about to be searched. Returns false if one as good has been, at least as deep. */
  claim(state: Problem['root'], remaining: number): boolean {
    const hash = this.problem.packer.pack(state, this.packed, 0);
    const bucket = ((hash >>> 1) % this.buckets) * this.bucketSize;
    if (!this.isShared) return this.claimIn(bucket + 1, hash, remaining);
    if (Atomics.compareExchange(this.words, bucket, 0, 1) !== 0) return true;
    const isNew = this.claimIn(bucket + 1, hash, remaining);
    Atomics.store(this.words, bucket, 0);
    return isNew;
  }

  private claimIn(first: number, hash: number, remaining: number): boolean {
    const { words, packed, problem, entrySize } = this;
    let victim = first;
    let victimWorth = 0x7fffffff;
    for (let entry = first; entry < first + WAYS * entrySize && victimWorth > 0; entry += entrySize) {
      let worth = words[entry + Entry.Remaining];
      if (worth !== 0 && words[entry + Entry.Hash] === hash) {
        if (worth >= remaining && dominates(problem, words, entry + Entry.Packed, packed, 0)) return false;
        if (worth <= remaining && dominates(problem, packed, 0, words, entry + Entry.Packed)) worth = 0;
      }
      if (worth >= victimWorth) continue;
      victim = entry;
      victimWorth = worth;
    }
    words[victim + Entry.Remaining] = remaining;
    words[victim + Entry.Hash] = hash;
    for (let word = 0; word < packed.length; word++) words[victim + Entry.Packed + word] = packed[word];
    return true;
  }
}
