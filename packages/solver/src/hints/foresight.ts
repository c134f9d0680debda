import type { Appraiser, FullView, State } from '@gemfall/core/internal';
import { chancesOf } from '../evaluate/evaluator.js';
import type { Weights } from '../evaluate/weights.js';
import { effortOfMove, Pacer } from '../work/pacer.js';
import type { Work } from '../work/work.js';
import { type Candidate, sortFirst } from './candidate.js';
import type { Meter } from './meter.js';
import { isQuick, type Shape } from './shapes.js';

/** Ever fewer of the best moves are followed ever further. */
const STAGES: readonly { readonly field: number; readonly widths: Shape }[] = [
  { field: 8, widths: [] },
  { field: 4, widths: [3] },
  { field: 3, widths: [4, 2] },
];

/** Ranks moves by the gems in sight alone. With no refill there is no noise, so a few simulated moves go a long way. */
export class Foresight {
  private readonly view: FullView;
  private readonly weights: Weights;
  private readonly evaluator: Appraiser;
  private readonly stages: typeof STAGES;
  private readonly pacer: Pacer;
  private readonly moves: Int32Array;
  private readonly glances: Float64Array;
  private readonly child: State;
  /** The position's legal moves. */
  private count = 0;

  /** It goes no deeper than the deepest of `shapes`. */
  constructor(view: FullView, weights: Weights, evaluator: Appraiser, shapes: readonly Shape[]) {
    this.view = view;
    this.weights = weights;
    this.evaluator = evaluator;
    this.stages = STAGES.filter(({ widths }) => shapes.some(({ length }) => length >= widths.length));
    this.pacer = new Pacer(view.kernel);
    this.moves = view.kernel.createMoveList();
    this.glances = new Float64Array(this.moves.length);
    this.child = view.kernel.createState();
  }

  /** Sorts the candidates by their `foreseen` value, leaving `reserve` nodes unspent. Returns false if it could not. */
  *rank(ranking: Candidate[], meter: Meter, reserve: number): Work<never, boolean> {
    const { view, moves, glances } = this;
    const count = view.kernel.listMoves(view.state, moves);
    this.count = count;
    if (!meter.affords(count + reserve)) return false;
    this.evaluator.lookAhead(view.state, [], true, meter, glances);
    for (const candidate of ranking) candidate.glance = candidate.value = glances[moves.indexOf(candidate.move)];
    sortFirst(ranking, ranking.length);
    const effort = count * effortOfMove(view.kernel);

    for (const { field, widths } of this.stages) {
      if (view.kernel.movesLeft(view.state) <= 1 || !isQuick(widths, effort)) break;
      yield* this.followBest(ranking, field, widths, meter, reserve);
    }
    for (const candidate of ranking) candidate.foreseen = candidate.value;
    return true;
  }

  /** Ranks the first `field` candidates anew, by one search for all. */
  *deepen(ranking: Candidate[], field: number, widths: Shape, meter: Meter): Work<never, void> {
    for (const candidate of ranking) candidate.value = candidate.foreseen;
    yield* this.followBest(ranking, field, widths, meter, 0);
    for (const candidate of ranking) candidate.foreseen = candidate.value;
  }

  private *followBest(
    ranking: Candidate[],
    field: number,
    widths: Shape,
    meter: Meter,
    reserve: number,
  ): Work<never, void> {
    const values: number[] = [];
    while (values.length < Math.min(field, ranking.length) && meter.affords(reserve + this.count)) {
      const budget = { nodes: meter.nodes, maxNodes: meter.maxNodes - reserve };
      const value = this.follow(ranking[values.length], widths, budget);
      const isDue = this.pacer.isDueAfter(budget.nodes - meter.nodes);
      meter.nodes = budget.nodes;
      if (isDue) yield;
      if (Number.isNaN(value)) break;
      values.push(value);
    }
    // Deeper values are on a scale of their own, so only their differences are taken.
    const shift = values.reduce((sum, value, place) => sum + value - ranking[place].value, 0) / values.length;
    for (let place = 0; place < values.length; place++) ranking[place].value = values[place] - shift;
    sortFirst(ranking, values.length);
  }

  /** NaN if the budget ran out. */
  private follow({ move, glance }: Candidate, widths: Shape, budget: { nodes: number; maxNodes: number }): number {
    const { view, evaluator, child } = this;
    const { kernel } = view;
    const { breadth, discount, win, luck, fullLuck = luck } = this.weights;
    view.withoutChance(view.state, child);
    kernel.play(child, move, child);
    budget.nodes++;
    if (kernel.isWon(child)) return glance + win;
    if (kernel.isLost(child)) return glance;
    const moreLuck = (fullLuck - luck) * chancesOf(kernel);
    const promise = evaluator.promise(child, kernel.movesLeft(child));
    return glance + moreLuck - (1 - breadth) * promise + discount * evaluator.lookAhead(child, widths, true, budget);
  }
}
