import type { Appraiser, OpenView, State } from '@gemfall/core/kernel';
import { createEvaluator } from '../evaluate/evaluator.js';
import { weightsFor } from '../evaluate/profile.js';
import type { Weights } from '../evaluate/weights.js';
import { effortOfMove, Pacer } from '../work/pacer.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import type { Meter } from './meter.js';

/** A first move and what its samples showed. */
export class Candidate {
  readonly move: number;
  /** Sums over the samples of the move alone. */
  samples = 0;
  gain = 0;
  promise = 0;
  wins = 0;
  points = 0;
  cleared = 0;
  readonly goalGains: number[];
  /** Sums over the samples that were searched further. */
  searches = 0;
  later = 0;
  /** In moves. Comparable only among candidates searched equally deep. */
  value = Number.NEGATIVE_INFINITY;

  constructor(move: number, goals: number) {
    this.move = move;
    this.goalGains = new Array(goals).fill(0);
  }
}

/** Look-aheads from cheap to dear, each used once the budget pays for enough of them. */
const SHAPES: readonly (readonly number[])[] = [[], [2], [4], [4, 2], [6, 3], [6, 3, 2], [8, 4, 2, 2]];
const SEARCHES_PER_MOVE = 8;
/** Samples of the move alone, for each node that the search after it takes. */
const SAMPLES_PER_NODE = 0.2;
/** A look-ahead cannot pause, so none may take more than this, which is about ten milliseconds. */
const MOST_EFFORT = 500_000;
const FINALISTS = 2;
const MAX_ROUNDS = 4000;

function costOf(widths: readonly number[], branching: number): number {
  return branching * widths.reduceRight((below, width) => 1 + width * below, 1);
}

/** Expectimax over sampled refills. Every move meets the same samples, and the field is cut down as the budget goes. */
export class Planner {
  private readonly view: OpenView;
  private readonly weights: Weights;
  private readonly evaluator: Appraiser;
  private readonly pacer: Pacer;
  private readonly shapes: typeof SHAPES;
  private readonly moves: Int32Array;
  private readonly child: State;
  /** The look-ahead after each sample, or null for none. */
  private widths: readonly number[] | null = null;
  private progressBefore = 0;
  private effort = 0;

  constructor(view: OpenView, weights: Weights = weightsFor(view.kernel.level), shapes: typeof SHAPES = SHAPES) {
    this.view = view;
    this.weights = weights;
    this.evaluator = createEvaluator(view.kernel, weights);
    this.pacer = new Pacer(view.kernel);
    this.shapes = shapes;
    this.moves = view.kernel.createMoveList();
    this.child = view.kernel.createState();
  }

  /** The legal moves, or those of them in `only`, best first. */
  *rank(random: Random, meter: Meter, only?: readonly number[]): Work<never, Candidate[]> {
    const { view, moves } = this;
    const { kernel } = view;
    if (only) moves.set(only);
    const count = only?.length ?? kernel.listMoves(view.state, moves);
    const ranking = Array.from(moves.subarray(0, count), (move) => new Candidate(move, kernel.level.goals.length));
    const firstSeed = random.word();
    this.widths = null;
    this.progressBefore = this.evaluator.progress(view.state);
    this.effort = 0;
    yield* this.playRound(ranking, count, firstSeed, 1, meter);

    const searches = view.hidden ? SEARCHES_PER_MOVE : 1;
    const shapes = this.shapes.filter((shape) => costOf(shape, this.effort) <= MOST_EFFORT);
    const widths =
      shapes.findLast((shape) => searches * count * costOf(shape, count) <= meter.nodesLeft) ??
      (2 * count * count <= meter.nodesLeft ? shapes[0] : undefined);
    if (widths && kernel.movesLeft(view.state) > 1) this.widths = widths;
    // The move's own result is cheap to sample and as noisy as the search after it, so it is sampled more often.
    const repeats = this.widths && view.hidden ? Math.ceil(SAMPLES_PER_NODE * costOf(this.widths, count)) : 1;
    const start = meter.spent;
    for (let round = 0, field = count; meter.affords(repeats + count) && round < MAX_ROUNDS; round++) {
      yield* this.playRound(ranking, field, firstSeed + 1 + round * repeats, repeats, meter);
      if (!view.hidden) break;
      // The field shrinks so that each halving of it gets a like share of the budget.
      const left = Math.max(0, 1 - (meter.spent - start) / (1 - start));
      field = Math.min(field, Math.ceil(FINALISTS + (count - FINALISTS) * left * left * left));
    }
    return ranking;
  }

  private *playRound(
    ranking: Candidate[],
    field: number,
    seed: number,
    repeats: number,
    meter: Meter,
  ): Work<never, void> {
    const { widths, pacer } = this;
    const { discount, breadth } = this.weights;
    let done = 0;
    // The very first sample is always taken, so that there is an answer whatever the limit.
    for (; done < field && (ranking[0].samples === 0 || meter.affords(repeats)); done++) {
      const candidate = ranking[done];
      let isOver = false;
      for (let repeat = 0; repeat < repeats; repeat++) {
        isOver = this.sample(candidate, seed + repeat, meter);
        if (pacer.isDueAfter(1)) yield;
      }
      if (widths) {
        const { nodes } = meter;
        const later = isOver ? 0 : this.evaluator.lookAhead(this.child, widths, this.view.hidden, meter);
        if (Number.isNaN(later)) break;
        if (pacer.isDueAfter(meter.nodes - nodes)) yield;
        candidate.searches++;
        candidate.later += later;
      }
      const { gain, promise, samples, later, searches } = candidate;
      candidate.value = widths
        ? (gain + breadth * promise) / samples + (discount * later) / searches
        : (gain + promise) / samples;
    }
    // Those that a cut-short round did not reach keep their places, below the rest.
    ranking.splice(0, done, ...ranking.slice(0, done).sort((a, b) => b.value - a.value));
  }

  /** Plays the move into `child` under one guess at the refill. Returns whether that ended the game. */
  private sample(candidate: Candidate, seed: number, meter: Meter): boolean {
    const { view, evaluator, child } = this;
    const { kernel, state } = view;
    view.sample(state, seed, child);
    kernel.play(child, candidate.move, child);
    meter.nodes++;
    this.effort += effortOfMove(kernel);
    const { cleared } = kernel.lastTurn;
    const movesLeft = kernel.movesLeft(child);
    const isWon = kernel.isWon(child);
    candidate.samples++;
    candidate.cleared += cleared;
    candidate.points += kernel.score(child) - kernel.score(state);
    candidate.gain += evaluator.progress(child) - this.progressBefore + cleared * this.weights.cleared;
    for (let goal = 0; goal < candidate.goalGains.length; goal++)
      candidate.goalGains[goal] += kernel.goalLeft(state, goal) - kernel.goalLeft(child, goal);
    if (isWon) {
      candidate.wins++;
      // One move sooner than any win the look-ahead can find, so worth a little more.
      candidate.gain += evaluator.winWorth(movesLeft) + this.weights.win;
    } else candidate.promise += evaluator.promise(child, movesLeft);
    return isWon || kernel.isLost(child);
  }
}
