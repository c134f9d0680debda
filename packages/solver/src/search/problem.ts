import type { FullAppraiser, Packer, ShortWinResult, State } from '@gemfall/core/internal';

/** Moves that are surely still needed; Infinity where no win exists. Proofs rest on it. */
export type Bound = number & { readonly brand: 'sound' };
/** A guess at the moves still needed. It may order or narrow a search, which then proves nothing about length. */
export type Estimate = number & { readonly brand: 'unsound' };

/** Scores a state that is not won; higher looks better. */
export type Judge = (state: State, movesLeft: number) => number;

/** Plays and judges moves in one go, and passes over those that neither win nor look better than a floor. */
export type Sieve = Pick<FullAppraiser, 'sift' | 'sifted'>;

/** All that a search knows: opaque states, numbered moves and a goal. */
export interface Problem {
  readonly root: State;
  /** The most moves a line may have; Infinity for no limit. */
  readonly maxDepth: number;
  /** Whether the best line is the one that scores most, not the shortest. */
  readonly maximizes: boolean;
  /** Whether a line must end in a win to count. */
  readonly needsWin: boolean;
  readonly packer: Packer;
  /** How many leading packed words must be equal for one state to stand in for another; in the rest lower is better. */
  readonly exactWords: number;

  createState(): State;
  createMoveList(): Int32Array;
  copy(from: State, into: State): void;
  listMoves(state: State, out: Int32Array): number;
  /** Returns the move's footprint, for `commutes`. */
  play(from: State, move: number, into: State): number;
  commutes(firstFootprint: number, secondFootprint: number): boolean;
  /** Tries some moves and every reply to them in one go. Null if that would take too long or too many nodes. */
  findShortWin(state: State, moves: Int32Array, count: number, maxNodes: number): ShortWinResult | null;
  isWon(state: State): boolean;
  score(state: State): number;
  /** For a state that is not won. */
  bound(state: State): Bound;
  /** Variant 0 is the tuned judge; each other one weighs things differently. */
  createJudge(variant: number): Judge;
  /** It judges as variant 0 does. */
  createSieve(): Sieve;
}

/** Whether the packed state at `a` has the same position as that at `b`, and is at least as far along. */
export function dominates(problem: Problem, a: Int32Array, aAt: number, b: Int32Array, bAt: number): boolean {
  const { exactWords } = problem;
  const { size } = problem.packer;
  for (let word = 0; word < exactWords; word++) if (a[aAt + word] !== b[bAt + word]) return false;
  for (let word = exactWords; word < size; word++) if (a[aAt + word] > b[bAt + word]) return false;
  return true;
}
