import { type FullView, openView } from '@gemfall/core/internal';
import { type ExplainedMove, Explainer } from '../hints/explainer.js';
import { Meter } from '../hints/meter.js';
import { legalMoveNamed } from '../hints/named-moves.js';
import { Planner } from '../hints/planner.js';
import { prove } from '../hints/prover.js';
import { deriveSeed, Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { Difference } from './difference.js';
import type { SeenPosition } from './positions.js';
import { type Assumptions, Sampler } from './sampler.js';

/** For choosing the move that the player's is compared with: about a tenth of a hint. */
const PLANNING_NODES = 5000;
/** Where games are so long that a sample takes more simulated moves than this, fewer are played. */
const NODES_PER_SAMPLE = 3000;
const LEAST_SAMPLES = 8;

/** What a search has shown of a position with nothing hidden. */
export interface Proof {
  /** 1 if it can be won and 0 if not; or without goals, the best score there is. */
  readonly worth: number;
  /** The length of the shortest win, if that is proved too. */
  readonly winIn: number | null;
}

/** What is known of one position, and of the move played from it. Each pass of a review adds to it. */
export class Study {
  proof: Proof | null = null;
  played: ExplainedMove | null = null;
  /** The best move by a search that shares no sample with the comparison, which would otherwise flatter it. */
  rival: ExplainedMove | null = null;
  /** Whether the move played begins the line that a search proved. */
  keepsToProof = false;
  isForced = false;
  samples = 0;
  /** The move played, less the assumed player's. */
  readonly choice = new Difference();
  /** The rival less the move played, in worth and in moves to spare. */
  readonly cost = new Difference();
  readonly lag = new Difference();
  private readonly beyond = new Difference();
  private readonly sampled = new Difference();
  private codes: { readonly played: number; readonly rival: number } | null = null;

  constructor(
    readonly position: SeenPosition,
    private readonly assumptions: Assumptions,
  ) {
    const { status, goals, score } = position;
    const isWon = status === 'won';
    if (status !== 'playing') this.proof = { worth: goals.length > 0 ? Number(isWon) : score, winIn: isWon ? 0 : null };
  }

  get worth(): number {
    return this.proof?.worth ?? this.sampled.mean;
  }

  /** What one move beyond the horizon adds. The next position looks that far, and it is no luck. */
  get drift(): number {
    return this.proof ? 0 : this.beyond.mean;
  }

  /** Whether all samples have ended alike, so that more would say nothing. */
  get isFlat(): boolean {
    return [this.sampled, this.choice, this.cost].every(({ variance }) => variance === 0);
  }

  /** Looks for a proof, where nothing is hidden and none has been found. */
  *search(nodes: number): Work<never, void> {
    const { view: seen, goals } = this.position;
    const isSettled = this.proof && (this.proof.winIn !== null || this.proof.worth === 0 || goals.length === 0);
    if (seen.hidden || isSettled || (goals.length === 0 && this.assumptions.horizon !== null)) return;
    const view = openView(seen);
    const { line, isComplete } = yield* prove(view, new Meter(nodes), null);
    if (goals.length > 0 && (line || isComplete))
      this.proof = { worth: line ? 1 : 0, winIn: line && isComplete ? line.length : null };
    else if (isComplete) this.proof = { worth: scoreAfter(view, line ?? []), winIn: null };
    if (!line || !this.proof) return;
    yield* this.compareWith(view, line[0], goals.length > 0 ? line.length : null);
    this.keepsToProof = this.rival === null;
  }

  /** Plays on from the position, after the move played and after its rival, on this many more samples. */
  *sample(count: number): Work<never, void> {
    const { position, assumptions } = this;
    if (position.status !== 'playing' || (this.proof && this.played)) return;
    const view = openView(position.view);
    if (!this.codes && position.action && !position.isBooster) {
      const [{ move }] = yield* new Planner(view).rank(this.randomAt(-1), new Meter(PLANNING_NODES), undefined, false);
      yield* this.compareWith(view, move, null);
    }
    if (this.proof) return;
    const sampler = new Sampler(position, view, assumptions);
    for (let done = 0; done < count && (done < LEAST_SAMPLES || sampler.nodes < count * NODES_PER_SAMPLE); done++)
      yield* this.addSample(sampler, this.randomAt(this.samples).word());
  }

  private *addSample(sampler: Sampler, seed: number): Work<never, void> {
    const { codes } = this;
    const assumed = yield* sampler.playOut(seed, null);
    this.sampled.add(assumed.worth);
    this.samples++;
    if (!codes) return;
    const played = yield* sampler.playOut(seed, codes.played);
    const rival = codes.rival === codes.played ? played : yield* sampler.playOut(seed, codes.rival);
    this.choice.add(played.worth - assumed.worth);
    this.cost.add(rival.worth - played.worth);
    this.lag.add(rival.spare - played.spare);
    if (this.assumptions.horizon !== null)
      this.beyond.add((yield* sampler.playOut(seed, codes.played, 1)).worth - played.worth);
  }

  private *compareWith(view: FullView, rival: number, winIn: number | null): Work<never, void> {
    const { action, isBooster } = this.position;
    if (action === null || isBooster) return;
    const { kernel, state } = view;
    const list = kernel.createMoveList();
    const legal = list.subarray(0, kernel.listMoves(state, list));
    const played = legalMoveNamed(view, legal, action) as number;
    const explainer = new Explainer(view, this.randomAt(-2));
    this.isForced = legal.length === 1;
    this.played = yield* explainer.explain(played, rival === played ? winIn : null);
    this.rival = rival === played ? null : yield* explainer.explain(rival, winIn);
    this.codes = { played, rival };
  }

  private randomAt(index: number): Random {
    return new Random(deriveSeed(deriveSeed(this.assumptions.seed, this.position.index), index));
  }
}

function scoreAfter({ kernel, state }: FullView, line: readonly number[]): number {
  const after = kernel.createState();
  kernel.copy(state, after);
  for (const move of line) kernel.play(after, move, after);
  return kernel.score(after);
}
