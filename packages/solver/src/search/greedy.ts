import { deriveSeed, Random } from '../work/random.js';
import type { Problem } from './problem.js';
import { hasSettled, type Ledger, LONGEST_LINE, type Search, type SearchSettings, STALLED_MOVES } from './search.js';

const MAX_RESTARTS = 50_000;
/** The most noise, in moves, that a restart adds to its judge. */
const MAX_NOISE = 2;

/** Plays the best-looking move again and again. Each restart weighs things differently and adds its own noise. */
export function* greedy(problem: Problem, ledger: Ledger, { seed, estimate }: SearchSettings): Search {
  const random = new Random(seed);
  const moves = problem.createMoveList();
  const state = problem.createState();
  const child = problem.createState();
  const chosen = problem.createState();

  for (let restart = 0; restart < MAX_RESTARTS && !hasSettled(ledger); restart++) {
    const judge = problem.createJudge(restart === 0 ? 0 : 1 + deriveSeed(seed, restart));
    const noise = restart === 0 ? 0 : MAX_NOISE * random.next();
    const line: number[] = [];
    let peak = Number.NEGATIVE_INFINITY;
    let peakDepth = 0;
    problem.copy(problem.root, state);
    for (let depth = 1; depth <= Math.min(ledger.usefulDepth, LONGEST_LINE); depth++) {
      if (problem.maxDepth > LONGEST_LINE && depth > peakDepth + STALLED_MOVES) break;
      let bestValue = Number.NEGATIVE_INFINITY;
      let bestMove = -1;
      const count = problem.listMoves(state, moves);
      for (let index = 0; index < count; index++) {
        while (ledger.isSliceOver) yield;
        ledger.play(state, moves[index], child, depth);
        const isWon = problem.isWon(child);
        if (ledger.isImprovement(child, isWon, depth)) ledger.record([...line, moves[index]], problem.score(child));
        if (isWon || problem.bound(child) === Number.POSITIVE_INFINITY) continue;
        const value = (estimate ? -estimate(child) : judge(child, ledger.usefulDepth - depth)) + noise * random.next();
        if (value <= bestValue) continue;
        bestValue = value;
        bestMove = moves[index];
        problem.copy(child, chosen);
      }
      if (bestMove < 0) break;
      if (bestValue > peak) [peak, peakDepth] = [bestValue, depth];
      line.push(bestMove);
      problem.copy(chosen, state);
      ledger.depth = depth;
    }
    if (ledger.usefulDepth < Math.max(1, ledger.lowerBound)) break;
  }
  return 'incomplete';
}
