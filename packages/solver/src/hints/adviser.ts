import type { FullView } from '@gemfall/core/internal';
import type { Weights } from '../evaluate/weights.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import type { Meter } from './meter.js';
import { type Candidate, Planner } from './planner.js';
import { prove, type Verdict, within } from './prover.js';

export interface Advice {
  /** Best first. */
  readonly ranking: Candidate[];
  /** For each first move with a known win, that whole line. */
  readonly wins: ReadonlyMap<number, readonly number[]>;
  /** Proved: no line wins from here. */
  readonly isLost: boolean;
}

export interface Wishes {
  /** The first moves to choose among. */
  readonly only?: readonly number[];
  /** What is known of the position already. */
  readonly verdict?: Verdict;
}

/** Where nothing is hidden: the solver's share of the allowance, and the planner's share of the rest. */
const SOLVER_SHARE = 0.8;
const PLANNER_SHARE = 0.5;
const NO_WIN = 2 ** 31;

/** Chooses between the solver, where nothing is hidden, and the planner. */
export class Adviser {
  private readonly view: FullView;
  private readonly planner: Planner;

  constructor(view: FullView, weights?: Weights) {
    this.view = view;
    this.planner = new Planner(view, weights);
  }

  /** With `wantsOthers`, time left after finding a win goes on finding which other moves keep it. */
  *advise(random: Random, meter: Meter, wantsOthers: boolean, { only, verdict }: Wishes = {}): Work<never, Advice> {
    const { kernel, state, hidden } = this.view;
    const hasGoals = kernel.level.goals.length > 0;
    const wins = new Map<number, readonly number[]>();
    if (hidden || !(hasGoals || (Number.isFinite(kernel.movesLeft(state)) && !only))) {
      return { ranking: yield* this.planner.rank(random, meter, only, wantsOthers), wins, isLost: false };
    }

    const { line, isComplete } = verdict?.isComplete
      ? verdict
      : yield* within(meter, SOLVER_SHARE, (part) => prove(this.view, part, verdict?.line ?? null, only));
    const ranking = yield* within(meter, line ? PLANNER_SHARE : 1, (part) => this.planner.rank(random, part, only));
    if (!line) return { ranking, wins, isLost: isComplete && hasGoals };
    if (hasGoals) wins.set(line[0], line);

    for (const [place, { move }] of (wantsOthers && hasGoals ? ranking : []).entries()) {
      if (move === line[0] || meter.spent >= 1) continue;
      const share = 1 / Math.min(3, ranking.length - place);
      const other = yield* within(meter, share, (part) => prove(this.view, part, null, [move]));
      if (other.line) wins.set(move, other.line);
    }
    const order = ({ move }: Candidate): number => (wins.get(move)?.length ?? NO_WIN) - (move === line[0] ? 0.5 : 0);
    return { ranking: ranking.sort((a, b) => order(a) - order(b)), wins, isLost: false };
  }
}
