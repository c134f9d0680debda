import type { Level } from '@gemfall/core';
import type { Observable } from 'rxjs';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { checkAmount, checkChoice, optionFault } from '../work/options.js';
import { observeRun, runWork, type Work } from '../work/work.js';
import { solveKnown } from './solve-known.js';
import { solveExpected, solveExtreme } from './solve-sampled.js';
import {
  ALGORITHMS,
  ASSUMPTIONS,
  HEURISTICS,
  type SolveEvent,
  type SolveOptions,
  type SolveProgress,
  type SolveResult,
} from './types.js';

const DEFAULT_TIME_MS = 30_000;
const TIME_WITH_NODE_LIMIT_MS = 600_000;

function checkOptions(level: Level, options: SolveOptions): void {
  requireLevel(level);
  requireOptions(options, 'moves');
  checkChoice('the algorithm', options.algorithm, ALGORITHMS);
  checkChoice('the assumption', options.assume, ASSUMPTIONS);
  if (typeof options.heuristic !== 'function') checkChoice('the heuristic', options.heuristic, HEURISTICS);
  for (const name of ['timeMs', 'nodes', 'memoryMb', 'weight'] as const) checkAmount(name, options[name], 0);
  checkAmount('samples', options.samples, 1);
  if (options.algorithm === 'bfs' && (options.heuristic || (options.weight ?? 1) !== 1))
    throw optionFault('breadth-first search uses no heuristic; choose astar');
  if (!options.maximizeScore && level.goals.length === 0)
    throw optionFault('the level has no goal to solve; add one, or ask to maximise score');
  if (options.maximizeScore && level.moves === null) throw optionFault('maximising score needs a move limit');
}

export function* solveWork(level: Level, options: SolveOptions = {}): Work<SolveProgress, SolveResult> {
  checkOptions(level, options);
  const { nodes, assume = 'known', signal } = options;
  const timeMs = options.timeMs ?? (nodes === undefined ? DEFAULT_TIME_MS : TIME_WITH_NODE_LIMIT_MS);
  const budget = { deadline: performance.now() + timeMs, nodes: Math.floor(nodes ?? Number.POSITIVE_INFINITY), signal };
  return yield* (assume === 'known' ? solveKnown : assume === 'expected' ? solveExpected : solveExtreme)(
    level,
    options,
    budget,
  );
}

/**
 * Finds the shortest win, without blocking the thread. Reaching a limit or being aborted is a result, not an error:
 * it holds the best line so far, the lower bound and the reason.
 */
export function solve(level: Level, options: SolveOptions = {}): Promise<SolveResult> {
  return runWork(solveWork(level, options), { onProgress: options?.onProgress });
}

/** Emits progress and then the result. Unsubscribing stops the search. */
export function solve$(level: Level, options: SolveOptions = {}): Observable<SolveEvent> {
  requireOptions(options);
  return observeRun((run) => solve(level, { ...options, ...run }), options);
}
