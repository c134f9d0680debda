import type { State } from '@gemfall/core/internal';
import type { Problem } from './problem.js';
import type { Ledger, SearchSettings } from './search.js';
import type { TranspositionTable } from './transposition-table.js';

/** Deals out the subtrees at one depth among threads that all walk the same tree. */
export interface Dealer {
  readonly depth: number;
  /** Called for each subtree in order; says whether this thread takes it. */
  takeNext(): boolean;
  /** Called at the end of the walk. */
  finish(): void;
}

class Ply {
  readonly state: State;
  readonly moves: Int32Array;
  /** For each move tried so far its footprint, or -1 if it was skipped. */
  readonly footprints: Int32Array;
  count = 0;
  next = 0;

  constructor(problem: Problem) {
    this.state = problem.createState();
    this.moves = problem.createMoveList();
    this.footprints = problem.createMoveList();
  }
}

/** One resumable pass over every line of at most `threshold` moves. */
export class DepthFirstPass {
  /** Whether some line was stopped by the threshold alone, so that a deeper pass could find more. */
  wasCutOff = false;
  /** States searched below, by depth. */
  readonly expanded: number[] = [1];
  private readonly problem: Problem;
  private readonly ledger: Ledger;
  private readonly estimate: SearchSettings['estimate'];
  private readonly threshold: number;
  private readonly table: TranspositionTable | null;
  private readonly dealer: Dealer | null;
  private readonly plies: Ply[];
  private depth = 0;
  /** Whether the last two moves of each line are left to the kernel. */
  private delegates: boolean;

  constructor(
    problem: Problem,
    ledger: Ledger,
    estimate: SearchSettings['estimate'],
    threshold: number,
    table: TranspositionTable | null,
    dealer: Dealer | null,
  ) {
    this.problem = problem;
    this.ledger = ledger;
    this.estimate = estimate;
    this.threshold = threshold;
    this.table = table;
    this.dealer = dealer;
    this.delegates = estimate === null && !problem.maximizes;
    const root = new Ply(problem);
    this.plies = [root, new Ply(problem)];
    problem.copy(problem.root, root.state);
    root.count = problem.listMoves(root.state, root.moves);
    if (!dealer) table?.claim(root.state, threshold);
  }

  /** Goes on until the ledger's slice is used up. Returns true once the pass is over or has found a shortest win. */
  resume(): boolean {
    const { problem, ledger, plies } = this;
    while (this.depth >= 0) {
      const ply = plies[this.depth];
      if (ply.next === ply.count) {
        this.depth--;
        continue;
      }
      if (ledger.isSliceOver) return false;
      const index = ply.next++;
      if (this.depth > 0 && this.isTriedInOtherOrder(ply.moves[index])) {
        ply.footprints[index] = -1;
        continue;
      }
      const depth = this.depth + 1;
      const child = plies[depth];
      ply.footprints[index] = ledger.play(ply.state, ply.moves[index], child.state, depth);
      const isWon = problem.isWon(child.state);
      if (ledger.isImprovement(child.state, isWon, depth)) {
        ledger.record(this.lineTo(depth), problem.score(child.state));
        if (!problem.maximizes) return true;
      }
      if (isWon || depth >= problem.maxDepth || !this.shouldEnter(child.state, depth)) continue;
      this.enter(child, depth);
      if (this.delegates && depth + 2 === this.threshold && this.finishLines(child)) return true;
    }
    this.dealer?.finish();
    return true;
  }

  private lineTo(depth: number): number[] {
    return this.plies.slice(0, depth).map(({ moves, next }) => moves[next - 1]);
  }

  /** Searches the two moves below the ply just entered, unless the kernel gives up. Returns whether they hold a win. */
  private finishLines(ply: Ply): boolean {
    const { problem, ledger, depth } = this;
    if (ledger.observe !== null || depth < (this.dealer?.depth ?? 0)) return false;
    const { state, moves } = ply;
    let count = 0;
    for (let index = 0; index < ply.count; index++) {
      if (!this.isTriedInOtherOrder(moves[index])) moves[count++] = moves[index];
    }
    ply.count = count;
    const result = problem.findShortWin(state, moves, count, ledger.maxNodes - ledger.nodes);
    this.delegates = result !== null;
    if (result === null) return false;
    ply.next = count;
    ledger.nodes += result.nodes;
    this.wasCutOff ||= result.isOpen && this.threshold < problem.maxDepth;
    if (result.line === null) return false;
    const line = [...this.lineTo(depth), ...result.line];
    for (const move of result.line) problem.play(state, move, state);
    if (ledger.isImprovement(state, true, line.length)) ledger.record(line, problem.score(state));
    return true;
  }

  /**
   * Of two moves that commute, only the order with the lower number first is searched. If the table then cuts that
   * order short, the same state is reached through a still higher last move, so some order always survives.
   */
  private isTriedInOtherOrder(move: number): boolean {
    const { moves, footprints, next } = this.plies[this.depth - 1];
    const previous = next - 1;
    if (move >= moves[previous]) return false;
    for (let sibling = 0; sibling < previous; sibling++) {
      if (moves[sibling] === move)
        return footprints[sibling] !== -1 && this.problem.commutes(footprints[sibling], footprints[previous]);
    }
    return false;
  }

  private shouldEnter(state: State, depth: number): boolean {
    const remaining = this.threshold - depth;
    if (remaining === 0 && this.wasCutOff) return false;
    const bound = this.problem.bound(state);
    if (depth + bound > this.problem.maxDepth || bound === Number.POSITIVE_INFINITY) return false;
    if (bound > remaining || (this.estimate !== null && this.estimate(state) > remaining)) {
      this.wasCutOff = true;
      return false;
    }
    if (this.dealer !== null) {
      // Above the dealing depth every thread must see the same tree, so the table stays out of it.
      if (depth < this.dealer.depth) return true;
      if (depth === this.dealer.depth && !this.dealer.takeNext()) return false;
    }
    if (this.table === null || this.table.claim(state, remaining)) return true;
    this.ledger.tableHits++;
    return false;
  }

  private enter(ply: Ply, depth: number): void {
    ply.count = this.problem.listMoves(ply.state, ply.moves);
    ply.next = 0;
    this.depth = depth;
    if (this.plies.length === depth + 1) {
      this.plies.push(new Ply(this.problem));
      this.expanded.push(0);
    }
    this.expanded[depth]++;
  }
}
