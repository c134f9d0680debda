import { auto } from '../search/auto.js';
import { beam } from '../search/beam.js';
import { bestFirst } from '../search/best-first.js';
import { greedy } from '../search/greedy.js';
import { idaStar } from '../search/ida-star.js';
import { mcts } from '../search/mcts.js';
import type { Problem } from '../search/problem.js';
import type { Ledger, Search, SearchSettings } from '../search/search.js';
import type { Recruit } from '../search/team.js';
import type { Algorithm } from './types.js';

type Starter = (problem: Problem, ledger: Ledger, settings: SearchSettings, recruit: Recruit | null) => Search;

const STARTERS: Record<Algorithm, Starter> = {
  auto,
  bfs: (problem, ledger, settings) => bestFirst(problem, ledger, settings, false),
  astar: (problem, ledger, settings) => bestFirst(problem, ledger, settings, true),
  idastar: idaStar,
  greedy,
  beam: (problem, ledger, settings) => beam(problem, ledger, settings, true),
  mcts,
};

/** Settles what the root alone decides, so that every algorithm can assume a live position with a move. */
export function* startSearch(
  algorithm: Algorithm,
  problem: Problem,
  ledger: Ledger,
  settings: SearchSettings,
  recruit: Recruit | null,
): Search {
  const { root } = problem;
  const isWon = problem.isWon(root);
  if (isWon || !problem.needsWin) ledger.record([], problem.score(root));
  if (isWon) return 'complete';
  ledger.raiseLowerBound(1);
  if (problem.maxDepth === 0 || problem.bound(root) === Number.POSITIVE_INFINITY) return 'complete';
  if (problem.listMoves(root, problem.createMoveList()) === 0) return 'complete';
  return yield* STARTERS[algorithm](problem, ledger, settings, recruit);
}
