/** Adds to sets and masks, and remembers whether any of it was news. */
export class Growth {
  private changes = 0;

  note<Item>(set: Set<Item>, item: Item): void {
    if (!set.has(item)) this.changes++;
    set.add(item);
  }

  include(masks: Int32Array, index: number, bits: number): void {
    if ((bits & ~masks[index]) !== 0) this.changes++;
    masks[index] |= bits;
  }

  /** Repeats a step until it adds nothing. */
  repeat(step: () => void): void {
    for (let before = -1; before !== this.changes; step()) before = this.changes;
  }
}
