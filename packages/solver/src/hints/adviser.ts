import type { OpenView, State } from '@gemfall/core/kernel';
import type { Weights } from '../evaluate/weights.js';
import { Ledger } from '../search/search.js';
import { spend } from '../solve/budget.js';
import { KernelProblem } from '../solve/kernel-problem.js';
import { startSearch } from '../solve/searches.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { Meter } from './meter.js';
import { type Candidate, Planner } from './planner.js';

export interface Advice {
  /** Best first. */
  readonly ranking: Candidate[];
  /** For each first move with a known win, that whole line. */
  readonly wins: ReadonlyMap<number, readonly number[]>;
  /** Proved: no line wins from here. */
  readonly isLost: boolean;
}

const SEARCH_MEMORY_BYTES = 64 * 2 ** 20;
/** Where nothing is hidden: the solver's share of the allowance, and the planner's share of the rest. */
const SOLVER_SHARE = 0.8;
const PLANNER_SHARE = 0.5;

/** Chooses between the solver, where nothing is hidden, and the planner. */
export class Adviser {
  private readonly view: OpenView;
  private readonly planner: Planner;

  constructor(view: OpenView, weights?: Weights) {
    this.view = view;
    this.planner = new Planner(view, weights);
  }

  /** With `wantsOthers`, time left after finding a win goes on finding which other moves keep it. */
  *advise(random: Random, meter: Meter, wantsOthers: boolean): Work<never, Advice> {
    const { kernel, state, hidden } = this.view;
    const hasGoals = kernel.level.goals.length > 0;
    const wins = new Map<number, readonly number[]>();
    if (hidden || !(hasGoals || Number.isFinite(kernel.movesLeft(state)))) {
      return { ranking: yield* this.planner.rank(random, meter), wins, isLost: false };
    }

    const { line, isComplete } = yield* this.solve(state, meter, SOLVER_SHARE);
    const part = this.shareOf(meter, line ? PLANNER_SHARE : 1);
    const ranking = yield* this.planner.rank(random, part);
    meter.nodes += part.nodes;
    if (!line) return { ranking, wins, isLost: isComplete };
    if (hasGoals) wins.set(line[0], line);

    const child = kernel.createState();
    for (const [place, { move }] of (wantsOthers && hasGoals ? ranking : []).entries()) {
      if (move === line[0] || meter.spent >= 1) continue;
      kernel.play(state, move, child);
      const rest = yield* this.solve(child, meter, 1 / Math.min(3, ranking.length - place));
      if (rest.line) wins.set(move, [move, ...rest.line]);
    }
    const order = ({ move }: Candidate): number =>
      move === line[0] ? 0 : (wins.get(move)?.length ?? Number.MAX_SAFE_INTEGER);
    return { ranking: ranking.sort((a, b) => order(a) - order(b)), wins, isLost: false };
  }

  private shareOf(meter: Meter, share: number): Meter {
    const timeLeft = Number.isFinite(meter.deadline) ? Math.max(0, meter.deadline - performance.now()) : meter.deadline;
    return new Meter((meter.maxNodes - meter.nodes) * share, timeLeft * share);
  }

  private *solve(
    state: State,
    meter: Meter,
    share: number,
  ): Work<never, { line: number[] | null; isComplete: boolean }> {
    const { kernel } = this.view;
    const problem = new KernelProblem(kernel, state, kernel.level.goals.length === 0);
    const ledger = new Ledger(problem);
    const settings = { memoryBytes: SEARCH_MEMORY_BYTES, useTable: true, seed: 0, estimate: null };
    const { deadline, maxNodes } = this.shareOf(meter, share);
    const ending = yield* spend(startSearch('auto', problem, ledger, settings, null), ledger, {
      deadline,
      nodes: maxNodes,
    });
    meter.nodes += ledger.nodes;
    const line = ledger.best?.length === 0 && problem.maximizes ? null : ledger.best;
    return { line, isComplete: ending === 'complete' && problem.needsWin };
  }
}
