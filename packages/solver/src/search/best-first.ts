import { Field, NodeStore } from './node-store.js';
import type { Problem } from './problem.js';
import type { Ledger, Search, SearchSettings } from './search.js';

/** Estimates are ranked in eighths of a move, up to a ceiling that keeps the queue's buckets few. */
const STEPS_PER_MOVE = 8;
const MAX_ESTIMATE = 10_000;

/** A queue of nodes by whole-number priority, first in first out within each, threaded through the store. */
class OpenList {
  size = 0;
  /** The priority of the node popped last. */
  lowest = 0;
  private readonly store: NodeStore;
  private readonly heads: number[] = [];
  private readonly tails: number[] = [];

  constructor(store: NodeStore) {
    this.store = store;
  }

  push(node: number, priority: number): void {
    while (this.heads.length <= priority) this.tails[this.heads.push(-1) - 1] = -1;
    this.store.link(node, -1);
    if (this.heads[priority] < 0) this.heads[priority] = node;
    else this.store.link(this.tails[priority], node);
    this.tails[priority] = node;
    this.lowest = Math.min(this.lowest, priority);
    this.size++;
  }

  pop(): number {
    while (this.heads[this.lowest] < 0) this.lowest++;
    const node = this.heads[this.lowest];
    this.heads[this.lowest] = this.store.get(node, Field.Next);
    this.size--;
    return node;
  }
}

/**
 * Breadth-first search when `informed` is false, else A*: on the bound, or on the settings' estimate.
 * On a sound order the first win made is a shortest one, since its parent had the lowest possible total.
 */
export function* bestFirst(problem: Problem, ledger: Ledger, settings: SearchSettings, informed: boolean): Search {
  const estimate = informed ? settings.estimate : null;
  const store = new NodeStore(problem, settings.memoryBytes, settings.useTable);
  const open = new OpenList(store);
  const state = problem.createState();
  const child = problem.createState();
  const moves = problem.createMoveList();
  problem.copy(problem.root, state);
  if (!(yield* store.makeRoom())) return 'memory';
  open.push(store.add(state, -1, 0, 0), 1);

  while (open.size > 0) {
    const node = open.pop();
    const depth = store.get(node, Field.Depth) + 1;
    if (estimate === null) ledger.raiseLowerBound(open.lowest);
    ledger.depth = depth;
    ledger.open = open.size;
    store.restore(node, state);
    const count = problem.listMoves(state, moves);
    for (let index = 0; index < count; index++) {
      while (ledger.isSliceOver) yield;
      ledger.play(state, moves[index], child, depth);
      const isWon = problem.isWon(child);
      if (ledger.isImprovement(child, isWon, depth)) {
        ledger.record([...store.lineTo(node), moves[index]], problem.score(child));
        if (!problem.maximizes) return estimate === null ? 'complete' : 'incomplete';
      }
      if (isWon || depth >= problem.maxDepth) continue;
      const least = depth + (informed ? problem.bound(child) : 1);
      if (least > problem.maxDepth || least === Number.POSITIVE_INFINITY) continue;
      if (store.needsRoom && !(yield* store.makeRoom())) return 'memory';
      const added = store.add(child, node, moves[index], depth);
      if (added < 0) ledger.tableHits++;
      else if (estimate === null) open.push(added, least);
      else open.push(added, Math.round(STEPS_PER_MOVE * (depth + Math.min(MAX_ESTIMATE, estimate(child)))));
    }
  }
  ledger.open = 0;
  return 'complete';
}
