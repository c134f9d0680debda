// The solver's part in a hint, for views in which nothing is hidden.
import type { FullKernel, FullView, State } from '@gemfall/core/internal';
import { Ledger } from '../search/search.js';
import { spend } from '../solve/budget.js';
import { KernelProblem } from '../solve/kernel-problem.js';
import { startSearch } from '../solve/searches.js';
import type { Work } from '../work/work.js';
import { Meter } from './meter.js';

type Line = readonly number[];

export interface Verdict {
  /** The shortest win found or, without goals, the best line. */
  readonly line: Line | null;
  /** Proved: no better line exists or, without a line, no win at all. */
  readonly isComplete: boolean;
}

const SEARCH_MEMORY_BYTES = 64 * 2 ** 20;

/** Gives a job a share of what is left on a meter, and counts its moves there. */
export function* within<Result>(
  meter: Meter,
  share: number,
  job: (part: Meter) => Work<never, Result>,
): Work<never, Result> {
  const timeLeft = Number.isFinite(meter.deadline) ? Math.max(0, meter.deadline - performance.now()) : meter.deadline;
  const part = new Meter((meter.maxNodes - meter.nodes) * share, timeLeft * share);
  const result = yield* job(part);
  meter.nodes += part.nodes;
  return result;
}

function* search(kernel: FullKernel, state: State, meter: Meter, known: Line | null): Work<never, Verdict> {
  const problem = new KernelProblem(kernel, state, kernel.level.goals.length === 0);
  const ledger = new Ledger(problem);
  if (known) ledger.record([...known], 0);
  const settings = { memoryBytes: SEARCH_MEMORY_BYTES, useTable: true, seed: 0, estimate: null };
  const budget = { deadline: meter.deadline, nodes: meter.maxNodes };
  const ending = yield* spend(startSearch('auto', problem, ledger, settings, null), ledger, budget);
  meter.nodes += ledger.nodes;
  const line = ledger.best?.length === 0 && problem.maximizes ? null : ledger.best;
  return { line, isComplete: ending === 'complete' };
}

/** Looks for a shorter win than `known`, starting with one of `only` if that is given. */
export function* prove(view: FullView, meter: Meter, known: Line | null, only?: Line): Work<never, Verdict> {
  const { kernel, state } = view;
  if (!only) return yield* search(kernel, state, meter, known);
  // Pruning assumes that any move may come first, so each of these has a search of its own.
  const child = kernel.createState();
  let best = known;
  let isComplete = true;
  for (const [place, move] of only.entries()) {
    kernel.play(state, move, child);
    const rest = yield* within(meter, 1 / (only.length - place), (part) => search(kernel, child, part, null));
    if (rest.line && (!best || rest.line.length + 1 < best.length)) best = [move, ...rest.line];
    isComplete &&= rest.isComplete;
  }
  return { line: best, isComplete };
}

/** The shortest end of an earlier line that wins from this position. Each is replayed, so any line is safe to give. */
export function* winningEnd({ kernel, state }: FullView, line: Line, only?: Line): Work<never, Line | null> {
  const moves = kernel.createMoveList();
  const trial = kernel.createState();
  const isLegal = (move: number): boolean =>
    kernel.movesLeft(trial) > 0 && moves.subarray(0, kernel.listMoves(trial, moves)).includes(move);
  for (let first = line.length - 1; first >= 0; first--) {
    if (only && !only.includes(line[first])) continue;
    kernel.copy(state, trial);
    for (let next = first; next < line.length && isLegal(line[next]); next++) {
      kernel.play(trial, line[next], trial);
      if (kernel.isWon(trial)) return line.slice(first, next + 1);
      yield;
    }
  }
  return null;
}
