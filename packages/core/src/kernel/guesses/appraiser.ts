import { Worth } from '../../engine/guesses/appraise.js';
import { Entry } from '../../engine/guesses/pattern-planes.js';
import { Lookahead } from '../../engine/routines/look-ahead.js';
import { Size, Work } from '../../engine/scratch.js';
import { Setting } from '../../engine/tables.js';
import { GemfallError } from '../../error.js';
import type { Build } from '../builds.js';
import type { LevelRunner } from '../level-runner.js';
import { type State, wordsOf } from '../state.js';
import { SURVEY_KEYS, type Survey } from './survey.js';

/** What things are worth, in moves. Each count of a Survey has a weight too, and those make up a board's promise. */
export interface AppraisalWeights extends Readonly<Survey> {
  /** A point of score, and one unit of each goal's effort. */
  readonly point: number;
  readonly goals: readonly number[];
  readonly win: number;
  /** Each piece cleared, whatever the goals. */
  readonly cleared: number;
  /** Each piece cleared while the refill is left out, times the next round's number: the cascades it may bring. */
  readonly luck: number;
  /** The same where the promise, which holds a part of it, gives way to a search or to the game's end. Default `luck`. */
  readonly fullLuck?: number;
  /** What a countdown costs with one move left on it, and each cell of a spreading blocker that no goal needs. */
  readonly countdown: number;
  readonly growth: number;
  /** Each swap that would make a run of four, of five, or an L or T. */
  readonly four: number;
  readonly five: number;
  readonly cross: number;
  /** The share of a later move's gain that survives the refills before it. */
  readonly discount: number;
  /** The share of a position's promise that still counts when its moves have been searched. */
  readonly breadth: number;
  /**
   * A whole number for each count of `Appraiser.describe`, in 1,024ths of a move. If given, it makes up a board's promise
   * in place of the weights of the Survey and the set-ups. It belongs to one version of this package.
   */
  readonly table?: readonly number[];
}

/** Judges positions for bots, hints and inexact search. Its values are guesses, in moves, and higher is better. */
export interface Appraiser {
  /** The moves still needed. */
  distance(state: State): number;
  /** What has been achieved, less what threatens. */
  progress(state: State): number;
  /** What the board offers to the moves that are left. */
  promise(state: State, movesLeft: number): number;
  /** Makes a table's promise count from that of this position. Only differences were learned, so a win needs a baseline. */
  centre(state: State): void;
  /** Counts the patterns that a table weighs. The array is written over by the next call to any appraiser. */
  describe(state: State): Int32Array;
  /** Progress and promise together. */
  value(state: State, movesLeft: number): number;
  /** What a win is worth beyond its progress. */
  winWorth(movesLeft: number): number;
  /**
   * Plays each of `moves` from index `first` up to `count`, and writes the progress after it, with the pieces it cleared,
   * to `values`. It returns the index that it reached, which is less than `count` after a millisecond or two of work.
   */
  rateMoves(state: State, moves: Int32Array, first: number, count: number, values: Float64Array): number;
  /**
   * The gain to expect from the next moves, with nothing hidden entering. The best `widths[0]` moves are followed further,
   * and so on. It adds the moves that it simulates to `budget.nodes`, and gives NaN if they would pass `budget.maxNodes`.
   * `glances` gets what each legal move is worth before it is followed further, in the order of `listMoves`.
   */
  lookAhead(
    state: State,
    widths: readonly number[],
    hidden: boolean,
    budget: { nodes: number; readonly maxNodes: number },
    glances?: Float64Array,
  ): number;
  /** The first move of the best line that the last `lookAhead` found, or -1 if there was no move. */
  readonly choice: number;
}

/** With the calls that only the solver makes. */
export interface FullAppraiser extends Appraiser {
  /**
   * Plays each of `moves` from `first` on, until one wins or has a `value` above `floor`. It returns that one's index, with
   * its position in `into` and its value in `sifted`. It stops too at the last before `end`, or after a millisecond or two.
   */
  sift(
    state: State,
    moves: Int32Array,
    first: number,
    end: number,
    floor: number,
    movesLeft: number,
    into: State,
  ): number;
  readonly sifted: number;
}

/** Any more moves left make no difference to an appraisal. */
const PLENTY = 1 << 30;
const TABLE_UNIT = 1 / 1024;
/** With no refill, only rows that set each other off go on for longer, and a look-ahead cannot pause while they do. */
const MOST_FORESEEN_ROUNDS = 12;

let appraisers = 0;

export class EngineAppraiser implements FullAppraiser {
  choice = -1;
  sifted = 0;
  private readonly number = ++appraisers;
  private readonly runner: LevelRunner;
  private readonly engine: Build['engine'];
  private readonly reals: Float64Array;
  private readonly weights: Float64Array;
  private readonly table: Int32Array;

  constructor(runner: LevelRunner, engine: Build['engine'], weights: AppraisalWeights) {
    const { point, win, cleared, luck, discount, breadth, countdown, growth, four, five, cross } = weights;
    if (weights.table && weights.table.length !== Entry.End)
      throw new GemfallError('invalid-option', `a table has ${Entry.End} entries, not ${weights.table.length}`);
    this.table = Int32Array.from(weights.table ?? []);
    this.runner = runner;
    this.engine = engine;
    this.reals = new Float64Array(runner.memory.heap.buffer);
    this.weights = Float64Array.from([
      ...[point, win, cleared, luck, weights.fullLuck ?? luck, discount, breadth, countdown, growth, four, five, cross],
      ...[weights.table ? TABLE_UNIT : 0, 0, 0],
      ...SURVEY_KEYS.map((key) => weights[key]),
      ...runner.level.goals.map((_, goal) => weights.goals[goal]),
    ]);
  }

  distance(state: State): number {
    this.load(state);
    return this.engine.distance();
  }

  progress(state: State): number {
    this.load(state);
    return this.engine.progress();
  }

  promise(state: State, movesLeft: number): number {
    this.load(state);
    return this.engine.promise(Math.min(movesLeft, PLENTY));
  }

  centre(state: State): void {
    if (this.table.length === 0) return;
    this.load(state);
    this.reals[Worth.Par >> 1] = this.weights[(Worth.Par - Worth.Point) >> 1] = this.engine.weigh();
  }

  describe(state: State): Int32Array {
    this.load(state);
    const counts = this.runner.memory.heap.subarray(Work.Counts, Work.Counts + Entry.End).fill(0);
    this.engine.weigh();
    return counts;
  }

  value(state: State, movesLeft: number): number {
    return this.progress(state) + this.engine.promise(Math.min(movesLeft, PLENTY));
  }

  winWorth(movesLeft: number): number {
    this.loadWeights();
    return this.engine.winWorth(Math.min(movesLeft, PLENTY));
  }

  rateMoves(state: State, moves: Int32Array, first: number, count: number, values: Float64Array): number {
    const { heap } = this.runner.memory;
    this.load(state);
    for (let index = first; index < count; index++) heap[Work.MoveLists + index] = moves[index];
    const reached = this.engine.rateMoves(first, count);
    for (let index = first; index < reached; index++) values[index] = this.reals[(Work.Values >> 1) + index];
    return reached;
  }

  sift(
    state: State,
    moves: Int32Array,
    first: number,
    end: number,
    floor: number,
    movesLeft: number,
    into: State,
  ): number {
    const { heap } = this.runner.memory;
    this.load(state);
    for (let index = first; index < end; index++) heap[Work.MoveLists + index] = moves[index];
    const reached = this.engine.siftMoves(first, end, floor, Math.min(movesLeft, PLENTY));
    this.sifted = this.reals[Work.Values >> 1];
    wordsOf(into).set(this.runner.working);
    return reached;
  }

  lookAhead(
    state: State,
    widths: readonly number[],
    hidden: boolean,
    budget: { nodes: number; readonly maxNodes: number },
    glances?: Float64Array,
  ): number {
    const { heap } = this.runner.memory;
    const allowance = Math.max(0, Math.min(budget.maxNodes - budget.nodes, PLENTY));
    if (widths.length >= Size.Plies || widths.reduce((sum, width) => sum + width, 2) > Size.SavedStates) {
      const limits = `${Size.Plies - 1} widths, which add up to ${Size.SavedStates - 2}`;
      throw new GemfallError('invalid-option', `a look-ahead takes at most ${limits}`);
    }
    this.load(state);
    heap[Lookahead.Allowance] = allowance;
    heap[Lookahead.IsHidden] = Number(hidden);
    for (let depth = 0; depth <= widths.length; depth++) heap[Lookahead.Widths + depth] = widths[depth] ?? 0;
    const value = this.foresee();
    this.choice = heap[Lookahead.Choice];
    const left = heap[Lookahead.Allowance];
    const spent = allowance - Math.max(0, left);
    budget.nodes += spent;
    for (let index = Math.min(spent, glances?.length ?? 0) - 1; glances && index >= 0; index--)
      glances[index] = this.reals[(Work.Values >> 1) + index];
    return left < 0 ? Number.NaN : value;
  }

  private foresee(): number {
    const { memory, tables } = this.runner;
    if (!tables.abilities.keys.has('action.fire')) return this.engine.lookAhead();
    const cap = tables.get(Setting.MaxCascades);
    memory.heap[Setting.MaxCascades] = Math.min(cap, MOST_FORESEEN_ROUNDS);
    try {
      return this.engine.lookAhead();
    } finally {
      memory.heap[Setting.MaxCascades] = cap;
    }
  }

  private load(state: State): void {
    this.runner.load(wordsOf(state));
    this.loadWeights();
  }

  loadWeights(): void {
    const { memory } = this.runner;
    if (memory.appraiser === this) return;
    this.reals.set(this.weights, Worth.Point >> 1);
    memory.heap.set(this.table, Work.Table);
    memory.heap[Worth.Owner] = this.number;
    memory.appraiser = this;
  }
}
