import type { FullKernel, Packer, ShortWinResult, State } from '@gemfall/core/internal';
import { createEvaluator } from '../evaluate/evaluator.js';
import { learnedWeightsFor } from '../evaluate/learned.js';
import type { Weights } from '../evaluate/weights.js';
import type { Bound, Judge, Problem, Sieve } from '../search/problem.js';
import { Random } from '../work/random.js';

/** A table's entries offset one another, so they are scaled as one. */
function varied({ table, fullLuck, isCalibrated, ...weights }: Weights, variant: number): Weights {
  const random = new Random(variant);
  const factor = (): number => 0.2 + 1.6 * random.next();
  const entries = Object.entries(weights).map(([name, weight]) => [name, weight * factor()]);
  const scale = factor();
  return { ...Object.fromEntries(entries), table: table?.map((entry) => Math.round(entry * scale)) };
}

/** Shows a kernel's position to the searches. */
export class KernelProblem implements Problem {
  readonly root: State;
  readonly maxDepth: number;
  readonly maximizes: boolean;
  readonly needsWin: boolean;
  readonly packer: Packer;
  readonly exactWords: number;
  private readonly kernel: FullKernel;
  private readonly isDeadEnd: ((state: State) => boolean) | null;
  /** When score is the aim, being further along can end the game early, so it is not always better. */
  private readonly winCanHarm: boolean;

  constructor(kernel: FullKernel, root: State, maximizes: boolean) {
    this.kernel = kernel;
    this.root = root;
    this.maxDepth = kernel.movesLeft(root);
    this.maximizes = maximizes;
    this.needsWin = kernel.level.goals.length > 0;
    this.winCanHarm = maximizes && this.needsWin;
    this.packer = kernel.createPacker(maximizes);
    this.exactWords = this.winCanHarm ? this.packer.size : this.packer.keySize;
    this.isDeadEnd = kernel.createDeadEndTest();
  }

  createState(): State {
    return this.kernel.createState();
  }

  createMoveList(): Int32Array {
    return this.kernel.createMoveList();
  }

  copy(from: State, into: State): void {
    this.kernel.copy(from, into);
  }

  listMoves(state: State, out: Int32Array): number {
    return this.kernel.dropMirroredMoves(state, out, this.kernel.listMoves(state, out));
  }

  play(from: State, move: number, into: State): number {
    this.kernel.play(from, move, into);
    return this.kernel.lastTurn.footprint;
  }

  commutes(firstFootprint: number, secondFootprint: number): boolean {
    return !this.winCanHarm && this.kernel.commutes(firstFootprint, secondFootprint);
  }

  findShortWin(state: State, moves: Int32Array, count: number, maxNodes: number): ShortWinResult | null {
    return this.kernel.findShortWin(state, moves, count, maxNodes);
  }

  isWon(state: State): boolean {
    return this.kernel.isWon(state);
  }

  score(state: State): number {
    return this.kernel.score(state);
  }

  /** One move can cascade without limit, so nothing more than 1 is sure of a state that can be won. */
  bound(state: State): Bound {
    return (this.kernel.isLost(state) || this.isDeadEnd?.(state) ? Number.POSITIVE_INFINITY : 1) as Bound;
  }

  createSieve(): Sieve {
    return createEvaluator(this.kernel, learnedWeightsFor(this.kernel.level), this.maximizes);
  }

  createJudge(variant: number): Judge {
    const tuned = learnedWeightsFor(this.kernel.level);
    const evaluator = createEvaluator(this.kernel, variant === 0 ? tuned : varied(tuned, variant), this.maximizes);
    return (state, movesLeft) => evaluator.value(state, movesLeft);
  }
}
