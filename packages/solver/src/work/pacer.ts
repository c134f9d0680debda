import type { FullKernel } from '@gemfall/core/internal';

/** Rounds times columns: a millisecond or two. */
const SLICE_EFFORT = 60_000;

/** What a kernel's last move took, in a measure that is the same on every machine. */
export const effortOfMove = ({ lastTurn, level }: FullKernel): number => (1 + lastTurn.rounds) * level.width;

/** Tells a job when to pause. One move may take a thousand times as long as another, so it does not count moves. */
export class Pacer {
  private readonly kernel: FullKernel;
  private effort = 0;

  constructor(kernel: FullKernel) {
    this.kernel = kernel;
  }

  /** Counts this many moves like the one just played. */
  isDueAfter(moves: number): boolean {
    this.effort += moves * effortOfMove(this.kernel);
    if (this.effort < SLICE_EFFORT) return false;
    this.effort = 0;
    return true;
  }
}
