import type { State } from '@gemfall/core/internal';
import { dominates, type Problem } from './problem.js';

export const enum Field {
  Parent,
  Move,
  Depth,
  Hash,
  /** The node after it in the open list. */
  Next,
  Packed,
}

const enum Chunk {
  Shift = 12,
  Nodes = 4096,
}

const FIRST_SLOTS = 4096;
const REHASH_SLICE = 20_000;

/** Every state a best-first search has met, packed, with an open-addressed index to find it again. */
export class NodeStore {
  count = 0;
  private readonly problem: Problem;
  private readonly nodeSize: number;
  private readonly chunks: Int32Array[] = [];
  private readonly packed: Int32Array;
  /** Node numbers plus one, or null when duplicates are not looked for. */
  private slots: Int32Array | null;
  private bytesLeft: number;

  constructor(problem: Problem, memoryBytes: number, useTable: boolean) {
    this.problem = problem;
    this.nodeSize = Field.Packed + problem.packer.size;
    this.packed = new Int32Array(problem.packer.size);
    this.slots = useTable ? new Int32Array(FIRST_SLOTS) : null;
    this.bytesLeft = memoryBytes;
  }

  get needsRoom(): boolean {
    return (
      this.count === this.chunks.length * Chunk.Nodes || (this.slots !== null && 2 * this.count >= this.slots.length)
    );
  }

  /** Grows the store, pausing while it rebuilds a large index. Returns false if that would pass the memory limit. */
  *makeRoom(): Generator<void, boolean, void> {
    if (this.count === this.chunks.length * Chunk.Nodes) {
      const chunk = this.allocate(Chunk.Nodes * this.nodeSize);
      if (!chunk) return false;
      this.chunks.push(chunk);
    }
    if (this.slots === null || 2 * this.count < this.slots.length) return true;
    const slots = this.allocate(2 * this.slots.length);
    if (!slots) return false;
    for (let node = 0; node < this.count; node++) {
      let slot = this.get(node, Field.Hash) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node + 1;
      if (node % REHASH_SLICE === REHASH_SLICE - 1) yield;
    }
    this.slots = slots;
    return true;
  }

  /** Stores a state and returns its node, or -1 if one as good was reached in no more moves. There must be room. */
  add(state: State, parent: number, move: number, depth: number): number {
    const { problem, packed, slots } = this;
    const hash = problem.packer.pack(state, packed, 0);
    if (slots !== null) {
      let slot = hash & (slots.length - 1);
      for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
        const other = slots[slot] - 1;
        if (this.get(other, Field.Hash) !== hash || this.get(other, Field.Depth) > depth) continue;
        if (dominates(problem, this.chunks[other >> Chunk.Shift], this.offsetOf(other) + Field.Packed, packed, 0))
          return -1;
      }
      slots[slot] = this.count + 1;
    }
    const node = this.count++;
    const chunk = this.chunks[node >> Chunk.Shift];
    const at = this.offsetOf(node);
    chunk[at + Field.Parent] = parent;
    chunk[at + Field.Move] = move;
    chunk[at + Field.Depth] = depth;
    chunk[at + Field.Hash] = hash;
    for (let word = 0; word < packed.length; word++) chunk[at + Field.Packed + word] = packed[word];
    return node;
  }

  get(node: number, field: Field): number {
    return this.chunks[node >> Chunk.Shift][this.offsetOf(node) + field];
  }

  link(node: number, next: number): void {
    this.chunks[node >> Chunk.Shift][this.offsetOf(node) + Field.Next] = next;
  }

  restore(node: number, into: State): void {
    this.problem.packer.unpack(this.chunks[node >> Chunk.Shift], this.offsetOf(node) + Field.Packed, into);
  }

  lineTo(node: number): number[] {
    const line: number[] = [];
    for (let at = node; at > 0; at = this.get(at, Field.Parent)) line.push(this.get(at, Field.Move));
    return line.reverse();
  }

  private offsetOf(node: number): number {
    return (node & (Chunk.Nodes - 1)) * this.nodeSize;
  }

  /** An outgrown index stays on the bill, since it may not be collected for a while. */
  private allocate(words: number): Int32Array | null {
    this.bytesLeft -= 4 * words;
    try {
      return this.bytesLeft < 0 ? null : new Int32Array(words);
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }
}
