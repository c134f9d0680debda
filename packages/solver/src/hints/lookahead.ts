import type { Kernel, OpenView, State } from '@gemfall/core/kernel';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { Meter } from './meter.js';

/** What a position with no move costs, in moves, where no shuffle will rescue it. */
const DEAD_BOARD_COST = 3;
const MAX_LUCKY_ROUND = 8;

class Ply {
  readonly moves: Int32Array;
  /** The best few children, and one state to spare for the next trial. */
  readonly states: State[] = [];
  readonly gains: number[] = [];
  readonly promises: number[] = [];

  constructor(kernel: Kernel) {
    this.moves = kernel.createMoveList();
  }
}

/**
 * Values a position by searching a few moves ahead with the refill left out. What it finds follows from the gems
 * in sight, so a sampled future is never mistaken for one that the player could plan on.
 */
export class Lookahead {
  /** How many children are searched further at each depth; one more ply than its length is played. */
  widths: readonly number[] = [];
  private readonly view: OpenView;
  private readonly evaluator: Evaluator;
  private readonly plies: Ply[] = [];
  private readonly root: State;

  constructor(view: OpenView, evaluator: Evaluator) {
    this.view = view;
    this.evaluator = evaluator;
    this.root = view.kernel.createState();
  }

  /** The gain to expect from the moves after `state`; NaN if the node limit cut the search short. */
  value(state: State, meter: Meter): number {
    this.view.withoutChance(state, this.root);
    return this.search(this.root, 0, meter);
  }

  private search(state: State, depth: number, meter: Meter): number {
    const { evaluator, view } = this;
    const { kernel } = view;
    const { weights } = evaluator;
    this.plies[depth] ??= new Ply(kernel);
    const { moves, states, gains, promises } = this.plies[depth];
    const count = kernel.listMoves(state, moves);
    if (count === 0) return view.hidden ? 0 : -DEAD_BOARD_COST;
    if (meter.nodes + count > meter.maxNodes) return Number.NaN;
    const movesLeft = kernel.movesLeft(state) - 1;
    const width = movesLeft > 0 && depth < this.widths.length ? this.widths[depth] : 0;
    while (states.length <= width) states.push(kernel.createState());
    const before = evaluator.progress(state);
    const luck = view.hidden ? weights.luck : 0;
    let best = Number.NEGATIVE_INFINITY;
    let kept = 0;
    meter.nodes += count;

    for (let index = 0; index < count; index++) {
      const child = states[width];
      kernel.play(state, moves[index], child);
      const { cleared, rounds } = kernel.lastTurn;
      const gain =
        evaluator.progress(child) - before + cleared * (weights.cleared + luck * Math.min(rounds + 1, MAX_LUCKY_ROUND));
      if (kernel.isWon(child)) {
        best = Math.max(best, gain + evaluator.winWorth(movesLeft));
        continue;
      }
      const promise = evaluator.promise(child, movesLeft);
      if (width === 0) {
        best = Math.max(best, gain + promise);
        continue;
      }
      // Insertion into the short list; whichever state drops off its end becomes the spare.
      let place = Math.min(kept, width - 1);
      if (kept === width && gain + promise <= gains[place] + promises[place]) continue;
      states[width] = states[place];
      for (; place > 0 && gains[place - 1] + promises[place - 1] < gain + promise; place--) {
        states[place] = states[place - 1];
        gains[place] = gains[place - 1];
        promises[place] = promises[place - 1];
      }
      states[place] = child;
      gains[place] = gain;
      promises[place] = promise;
      kept = Math.min(kept + 1, width);
    }
    for (let place = 0; place < kept; place++) {
      const later = this.search(states[place], depth + 1, meter);
      best = Math.max(best, gains[place] + weights.breadth * promises[place] + weights.discount * later);
    }
    return best;
  }
}
