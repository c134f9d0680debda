/** Seeded choices for building test cases, unrelated to the kernel's own random streams. */
export class Dice {
  private word: number;

  constructor(seed: number) {
    this.word = seed;
    for (let warmUp = 0; warmUp < 4; warmUp++) this.below(1);
  }

  below(limit: number): number {
    this.word = (Math.imul(this.word ^ (this.word >>> 15), 1664525) + 1013904223) >>> 0;
    return Math.floor((this.word / 2 ** 32) * limit);
  }

  chance(probability: number): boolean {
    return this.below(1000) < 1000 * probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }
}
