import type { State } from '@gemfall/core/internal';
import { Random } from '../work/random.js';
import type { Judge, Problem } from './problem.js';
import { hasSettled, type Ledger, LONGEST_LINE, type Search, type SearchSettings } from './search.js';

interface TreeNode {
  readonly move: number;
  children: TreeNode[] | null;
  visits: number;
  /** The best result of any playout through it. With one player and no chance, the best matters and the mean does not. */
  best: number;
  isSpent: boolean;
}

const NODE_BYTES = 120;
/** In moves, like a judge's values. */
const EXPLORATION = 1;
/** A playout takes the best of this many random moves. */
const PLAYOUT_CHOICES = 4;
const PLAYOUT_WITHOUT_LIMIT = 100;

const newNode = (move: number): TreeNode => ({
  move,
  children: null,
  visits: 0,
  best: Number.NEGATIVE_INFINITY,
  isSpent: false,
});

function select(children: readonly TreeNode[], visits: number): TreeNode | null {
  let chosen: TreeNode | null = null;
  let chosenUrgency = Number.NEGATIVE_INFINITY;
  for (const child of children) {
    if (child.isSpent) continue;
    if (child.visits === 0) return child;
    // Square roots only: logarithms differ in the last digit between engines, and results must not.
    const urgency = child.best + EXPLORATION * Math.sqrt(Math.sqrt(visits) / child.visits);
    if (chosen === null || urgency > chosenUrgency) [chosen, chosenUrgency] = [child, urgency];
  }
  return chosen;
}

/** One line from the root, as it is being played. */
class Playout {
  readonly state: State;
  readonly moves: Int32Array;
  line: number[] = [];
  isOver = false;
  private readonly problem: Problem;
  private readonly ledger: Ledger;
  private readonly judge: Judge;
  private readonly trial: State;
  private readonly chosen: State;

  constructor(problem: Problem, ledger: Ledger, judge: Judge) {
    this.problem = problem;
    this.ledger = ledger;
    this.judge = judge;
    this.moves = problem.createMoveList();
    [this.state, this.trial, this.chosen] = [0, 1, 2].map(() => problem.createState());
  }

  restart(): void {
    this.problem.copy(this.problem.root, this.state);
    this.line = [];
    this.isOver = false;
  }

  /** Plays the best-looking of the candidates. */
  *playBest(candidates: readonly number[]): Generator<void, void, void> {
    const { problem, ledger, trial } = this;
    const depth = this.line.length + 1;
    let bestValue = Number.NEGATIVE_INFINITY;
    for (const move of candidates) {
      while (ledger.isSliceOver) yield;
      ledger.play(this.state, move, trial, depth);
      const isWon = problem.isWon(trial);
      if (ledger.isImprovement(trial, isWon, depth))
        ledger.record([...this.line.slice(0, depth - 1), move], problem.score(trial));
      const value = isWon
        ? Number.POSITIVE_INFINITY
        : candidates.length === 1
          ? 0
          : this.judge(trial, ledger.usefulDepth - depth);
      if (value <= bestValue) continue;
      bestValue = value;
      this.line[depth - 1] = move;
      problem.copy(trial, this.chosen);
    }
    problem.copy(this.chosen, this.state);
    this.isOver =
      problem.isWon(this.state) || depth + problem.bound(this.state) > Math.min(ledger.usefulDepth, LONGEST_LINE);
  }

  /** Comparable across lines of any length: a move saved is worth a move of progress. */
  result(): number {
    const saved =
      this.problem.isWon(this.state) && !this.problem.maximizes
        ? Math.min(this.problem.maxDepth, LONGEST_LINE) - this.line.length
        : 0;
    return this.judge(this.state, 0) + saved;
  }
}

/** Monte Carlo tree search, with playouts that lean towards the judge. */
export function* mcts(problem: Problem, ledger: Ledger, { seed, memoryBytes, estimate }: SearchSettings): Search {
  const random = new Random(seed);
  const playout = new Playout(problem, ledger, estimate ? (state) => -estimate(state) : problem.createJudge(0));
  const root = newNode(-1);
  // The tree lives on the JavaScript heap, which has a ceiling of its own.
  const maxNodes = Math.min(memoryBytes / 2, 2 ** 29) / NODE_BYTES;
  for (ledger.open = 1; !root.isSpent && !hasSettled(ledger); ) {
    if (ledger.open > maxNodes) return 'memory';
    playout.restart();
    const path = [root];
    for (let node: TreeNode | null = root; node && (node === root || node.visits > 0) && !playout.isOver; ) {
      if (!node.children) {
        node.children = Array.from(playout.moves.subarray(0, problem.listMoves(playout.state, playout.moves)), newNode);
        ledger.open += node.children.length;
      }
      node = select(node.children, node.visits);
      if (node) path.push(node);
      if (node) yield* playout.playBest([node.move]);
      else playout.isOver = true;
    }
    path[path.length - 1].isSpent = playout.isOver;
    ledger.depth = Math.max(ledger.depth, path.length - 1);
    const horizon = problem.maxDepth > LONGEST_LINE ? PLAYOUT_WITHOUT_LIMIT + root.visits : problem.maxDepth;
    while (!playout.isOver && playout.line.length < horizon) {
      const count = problem.listMoves(playout.state, playout.moves);
      if (count === 0) break;
      yield* playout.playBest(
        Array.from({ length: Math.min(count, PLAYOUT_CHOICES) }, () => playout.moves[random.below(count)]),
      );
    }
    const result = playout.result();
    for (const node of path) {
      node.visits++;
      node.best = Math.max(node.best, result);
    }
  }
  return 'incomplete';
}
