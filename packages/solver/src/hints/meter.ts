/** The allowance for one decision, in simulated moves and in time. Without a time limit it never reads the clock. */
export class Meter {
  nodes = 0;
  readonly maxNodes: number;
  readonly deadline: number;
  private readonly start: number;

  constructor(maxNodes: number, timeMs: number = Number.POSITIVE_INFINITY) {
    this.maxNodes = Math.max(1, Math.floor(maxNodes));
    this.start = Number.isFinite(timeMs) ? performance.now() : 0;
    this.deadline = this.start + timeMs;
  }

  /** From 0 to 1 and beyond. */
  get spent(): number {
    const time = Number.isFinite(this.deadline)
      ? (performance.now() - this.start) / Math.max(1e-3, this.deadline - this.start)
      : 0;
    return Math.max(this.nodes / this.maxNodes, time);
  }

  /** Whether there is room for about this many more moves. */
  affords(nodes: number): boolean {
    return this.nodes + nodes <= this.maxNodes && this.spent < 1;
  }

  /** Roughly how many more moves can be simulated, going by the pace so far. */
  get nodesLeft(): number {
    const { spent } = this;
    return spent === 0 ? this.maxNodes : Math.max(0, (this.nodes * (1 - spent)) / spent);
  }
}
