import { type Level, makeLevel, makeMove } from '@gemfall/core';
import type { FullKernel, State } from '@gemfall/core/internal';
import { Ledger } from '../search/search.js';
import type { Recruit } from '../search/team.js';
import type { Work } from '../work/work.js';
import { type Budget, spend } from './budget.js';
import { Confirmer } from './confirmer.js';
import { createEstimate } from './heuristics.js';
import { KernelProblem } from './kernel-problem.js';
import { startingPosition } from './position.js';
import { startSearch } from './searches.js';
import type { SolveOptions, SolveProgress, SolveResult, SolveTrace } from './types.js';

const DEFAULT_MEMORY_MB = 1024;

function startTrace(ledger: Ledger, kernel: FullKernel, estimate: (state: State) => number): () => SolveTrace {
  const nodesByDepth: number[] = [];
  const counts = new Map<number, number>();
  ledger.observe = (state, depth) => {
    nodesByDepth[depth - 1] = (nodesByDepth[depth - 1] ?? 0) + 1;
    const value = kernel.isWon(state) ? 0 : Math.ceil(estimate(state));
    counts.set(value, (counts.get(value) ?? 0) + 1);
  };
  return () => ({
    nodesByDepth,
    estimates: [...counts].sort(([a], [b]) => a - b).map(([value, count]) => ({ value, count })),
  });
}

function recruiterFor(
  level: Level,
  { helpers, nodes, maximizeScore, trace, moves = [] }: SolveOptions,
): Recruit | null {
  if (
    !helpers ||
    helpers.count < 1 ||
    nodes !== undefined ||
    maximizeScore ||
    trace ||
    typeof SharedArrayBuffer === 'undefined'
  )
    return null;
  return (pass) =>
    Promise.all(Array.from({ length: helpers.count }, () => helpers.run({ level: makeLevel(level), moves, pass })));
}

/** Solves a level with the refills that its own seed gives. */
export function* solveKnown(level: Level, options: SolveOptions, budget: Budget): Work<SolveProgress, SolveResult> {
  const { algorithm = 'auto', moves: played = [], weight = 1 } = options;
  const start = performance.now();
  const { kernel, state } = startingPosition(level, played);
  const problem = new KernelProblem(kernel, state, options.maximizeScore ?? false);
  const heuristic = options.heuristic ?? (weight === 1 ? null : 'goals');
  const estimate = heuristic && createEstimate(kernel, heuristic, weight);
  const ledger = new Ledger(problem);
  const readTrace = options.trace ? startTrace(ledger, kernel, estimate ?? createEstimate(kernel, 'goals', 1)) : null;
  const settings = {
    memoryBytes: (options.memoryMb ?? DEFAULT_MEMORY_MB) * 2 ** 20,
    useTable: options.table ?? true,
    seed: options.seed ?? 0,
    estimate,
  };

  const namesOf = (line: readonly number[]): string[] => line.map((move) => makeMove(kernel.swapOf(move)));
  const confirmer = new Confirmer(level, namesOf, played);
  const run = spend(
    startSearch(algorithm, problem, ledger, settings, estimate ? null : recruiterFor(level, options)),
    ledger,
    budget,
  );
  let step = run.next();
  try {
    for (; !step.done; step = run.next()) {
      const { depth, nodes, open, tableHits, lowerBound, best, bestScore } = ledger;
      if (best) confirmer.advance(best, performance.now() - start);
      yield {
        depth,
        nodes,
        open,
        tableHits,
        lowerBound,
        bestLength: best?.length ?? null,
        bestScore: best && bestScore,
        ms: performance.now() - start,
      };
    }
  } finally {
    run.return('cancelled');
  }

  const moves = namesOf(ledger.best ?? []);
  const isComplete =
    step.value === 'complete' || (ledger.best !== null && !problem.maximizes && moves.length <= ledger.lowerBound);
  const optimal = isComplete && ledger.best !== null && estimate === null;
  const isUnsolvable = isComplete && ledger.best === null;
  const unsolvableBound = Number.isFinite(problem.maxDepth) ? problem.maxDepth + 1 : ledger.lowerBound;
  return {
    status: ledger.best ? 'solved' : isUnsolvable ? 'unsolvable' : 'unknown',
    moves,
    optimal,
    lowerBound: isUnsolvable ? unsolvableBound : optimal && !problem.maximizes ? moves.length : ledger.lowerBound,
    nodes: ledger.nodes,
    score: ledger.best && confirmer.confirm(ledger.best),
    ms: Math.round(performance.now() - start),
    algorithm,
    // A finale cannot change a win, but its chance is in the score.
    usedSeed: kernel.createViewer()(state).hidden || (problem.maximizes && kernel.abilities.heedsMovesLeft),
    ...(optimal || isUnsolvable ? {} : { reason: step.value === 'complete' ? 'incomplete' : step.value }),
    ...(readTrace ? { trace: readTrace() } : {}),
  };
}
