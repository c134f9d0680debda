const STRIDE = 0x9e3779b9 | 0;

// Deliberately not the kernel's mixer, so that a bot's stream has nothing in common with a level's.
function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

const fold = (seed: number): number => mix((seed | 0) ^ mix(Math.floor(seed / 2 ** 32) | 0));

/** The `index`th of a family of unrelated 32-bit seeds. */
export function deriveSeed(seed: number, index: number): number {
  return mix((fold(seed) + Math.imul(index + 1, STRIDE)) | 0) >>> 0;
}

/** A seeded stream that is the same on every platform. */
export class Random {
  private readonly position: Int32Array;

  constructor(seed: number) {
    this.position = Int32Array.of(fold(seed));
  }

  /** A signed 32-bit integer. */
  word(): number {
    this.position[0] += STRIDE;
    return mix(this.position[0]);
  }

  /** From 0 up to but not including 1. */
  next(): number {
    return (this.word() >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return (this.next() * limit) | 0;
  }
}
