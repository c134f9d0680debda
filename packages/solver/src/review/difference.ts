/** How far from nothing a mean must be, in standard errors. Chance gets that far about once in 700 comparisons. */
const SURE = 3;

/** The differences between two moves, each played on the same samples. */
export class Difference {
  private count = 0;
  private sum = 0;
  private squares = 0;

  add(difference: number): void {
    this.count++;
    this.sum += difference;
    this.squares += difference * difference;
  }

  get mean(): number {
    return this.count > 0 ? this.sum / this.count : 0;
  }

  /** Of the mean. */
  get variance(): number {
    return this.count > 0 ? Math.max(0, this.squares / this.count - this.mean ** 2) / this.count : 0;
  }

  /** The spread is taken about zero, so a few samples that happen to agree prove nothing. For wins this is McNemar's test. */
  get isSurelyPositive(): boolean {
    return this.sum > SURE * Math.sqrt(this.squares);
  }
}
