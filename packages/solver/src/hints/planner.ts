import type { Appraiser, FullView, State } from '@gemfall/core/internal';
import { createEvaluator } from '../evaluate/evaluator.js';
import { learnedWeightsFor } from '../evaluate/learned.js';
import type { Weights } from '../evaluate/weights.js';
import { effortOfMove, Pacer } from '../work/pacer.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { Candidate, sortFirst } from './candidate.js';
import { Foresight } from './foresight.js';
import type { Meter } from './meter.js';
import { broadPlan, deepPlan, type Plan } from './plan.js';
import { PATIENCE, Sequel } from './sequel.js';
import { SHAPES } from './shapes.js';

export type { Candidate };

/** With fewer nodes than this for each move, samples would add more noise to foresight than they are worth. */
const LEAST_NODES_TO_SAMPLE = 30;
/** A sample of the move alone tells less than one with a search after it. */
const SAMPLES_AS_A_SEARCH = 4;
/** In a broad plan foresight searches as far as a sample does, and counts as this many. */
const BROAD_TRUST = 10;
const MOVE_ALONE: Plan = { entrants: 0, widths: null, repeats: 1, playsOn: false };
const FINALISTS = 2;
const MAX_ROUNDS = 4000;

/**
 * Expectimax over sampled refills, starting from what the gems in sight say. Every move meets the same samples, and the
 * field is cut down as the budget goes.
 */
export class Planner {
  private readonly view: FullView;
  private readonly weights: Weights;
  private readonly evaluator: Appraiser;
  private readonly foresight: Foresight;
  private readonly sequel: Sequel;
  private readonly pacer: Pacer;
  private readonly shapes: typeof SHAPES;
  private readonly moves: Int32Array;
  private readonly child: State;
  private plan = MOVE_ALONE;
  /** How a sample's promise and the search after it are weighed. */
  private breadth = 0;
  private discount = 0;
  private progressBefore = 0;
  private effort = 0;
  /** How many searched samples a foreseen value counts as; 0 if there is none. */
  private trust = 0;

  constructor(view: FullView, weights: Weights = learnedWeightsFor(view.kernel.level), shapes: typeof SHAPES = SHAPES) {
    this.view = view;
    this.weights = weights;
    this.evaluator = createEvaluator(view.kernel, weights);
    this.foresight = new Foresight(view, weights, this.evaluator, shapes);
    this.sequel = new Sequel(view, this.evaluator);
    this.pacer = new Pacer(view.kernel);
    this.shapes = shapes;
    this.moves = view.kernel.createMoveList();
    this.child = view.kernel.createState();
  }

  /** The legal moves, or those of them in `only`, best first. If it `describes` them, the best are sure to be sampled. */
  *rank(random: Random, meter: Meter, only?: readonly number[], describes = true): Work<never, Candidate[]> {
    const { view, moves } = this;
    const { kernel } = view;
    if (only) moves.set(only);
    const count = only?.length ?? kernel.listMoves(view.state, moves);
    const ranking = Array.from(moves.subarray(0, count), (move) => new Candidate(move, kernel.level.goals.length));
    const firstSeed = random.word();
    this.plan = MOVE_ALONE;
    this.breadth = this.weights.breadth;
    this.discount = this.weights.discount;
    this.progressBefore = this.evaluator.progress(view.state);
    this.effort = 0;
    this.evaluator.centre(view.state);
    const foresees = view.hidden && this.weights.foresight > 0;
    const hasForeseen = foresees && (yield* this.foresight.rank(ranking, meter, describes ? count : 0));
    this.trust = hasForeseen ? this.weights.foresight : 0;
    if (hasForeseen && meter.nodesLeft < LEAST_NODES_TO_SAMPLE * count) {
      for (let place = 0; describes && place < count && (place === 0 || meter.affords(1)); place++) {
        this.sample(ranking[place], firstSeed, meter);
        if (this.pacer.isDueAfter(1)) yield;
      }
      return ranking;
    }
    yield* this.playRound(ranking, count, firstSeed, meter);

    const means = { nodes: meter.nodesLeft, moves: count, effort: this.effort, shapes: this.shapes };
    const isLast = kernel.movesLeft(view.state) <= 1;
    const broad = hasForeseen && this.weights.isCalibrated && !isLast ? broadPlan(means) : null;
    const deep = deepPlan(means, view.hidden, hasForeseen);
    this.plan = broad ?? (isLast ? { ...deep, widths: null, repeats: 1 } : deep);
    const { entrants, widths, repeats } = this.plan;
    if (broad && widths) {
      yield* this.foresight.deepen(ranking, Math.min(count, 2 * entrants), widths, meter);
      [this.trust, this.breadth, this.discount] = [BROAD_TRUST, 0, PATIENCE];
    }
    const start = meter.spent;
    for (let round = 0, field = entrants; meter.affords(repeats + count) && round < MAX_ROUNDS; round++) {
      yield* this.playRound(ranking, field, firstSeed + 1 + round * repeats, meter);
      if (!view.hidden) break;
      // The field shrinks so that each halving of it gets a like share of the budget.
      const left = Math.max(0, 1 - (meter.spent - start) / (1 - start));
      field = Math.min(field, Math.ceil(FINALISTS + (entrants - FINALISTS) * left * left * left));
    }
    return ranking;
  }

  private *playRound(ranking: Candidate[], field: number, seed: number, meter: Meter): Work<never, void> {
    const { pacer, discount, breadth, child } = this;
    const { widths, repeats, playsOn } = this.plan;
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
        let later = 0;
        // The second refill must owe nothing to the first, so its seeds run the other way.
        if (!isOver && playsOn) later = this.sequel.value(child, widths, ~(seed + repeats), repeats, meter);
        else if (!isOver) later = this.evaluator.lookAhead(child, widths, this.view.hidden, meter);
        if (Number.isNaN(later)) break;
        if (pacer.isDueAfter(meter.nodes - nodes)) yield;
        candidate.searches++;
        candidate.later += later;
      }
      const { gain, promise, samples, later, searches } = candidate;
      const sampled = widths
        ? (gain + breadth * promise) / samples + (discount * later) / searches
        : (gain + promise) / samples;
      const evidence = widths ? searches : samples / SAMPLES_AS_A_SEARCH;
      candidate.value = sampled + ((candidate.foreseen - sampled) * this.trust) / (this.trust + evidence);
    }
    // Those that a cut-short round did not reach keep their places, below the rest.
    sortFirst(ranking, done);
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
