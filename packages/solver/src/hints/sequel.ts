import type { Appraiser, FullView, State } from '@gemfall/core/internal';
import type { Meter } from './meter.js';
import type { Shape } from './shapes.js';

/** How much the moves after a refill count. Unlike a look-ahead's discount, it need not allow for a refill to come. */
export const PATIENCE = 0.93;
/** How far what happened is believed over what the look-ahead expected. It is truer, but noisy. */
const BELIEF = 0.7;

/**
 * Tests a look-ahead against chance: plays the move that it chose under fresh refills, and looks ahead again. The move is
 * chosen before those are drawn, so it never profits from a refill that the player could not have seen.
 */
export class Sequel {
  private readonly view: FullView;
  private readonly evaluator: Appraiser;
  private readonly child: State;

  constructor(view: FullView, evaluator: Appraiser) {
    this.view = view;
    this.evaluator = evaluator;
    this.child = view.kernel.createState();
  }

  /** The gain to expect from the moves after `state`, or NaN if the budget ran out. */
  value(state: State, widths: Shape, seed: number, refills: number, meter: Meter): number {
    const { view, evaluator, child } = this;
    const { kernel } = view;
    const expected = evaluator.lookAhead(state, widths, true, meter);
    const { choice } = evaluator;
    if (Number.isNaN(expected) || choice < 0) return expected;
    if (meter.nodes + refills > meter.maxNodes) return Number.NaN;
    meter.nodes += refills;
    let gain = 0 - evaluator.progress(state);
    for (let refill = 0; refill < refills; refill++) {
      view.sample(state, seed + refill, child);
      kernel.play(child, choice, child);
      const reward = kernel.isWon(child) ? evaluator.winWorth(kernel.movesLeft(child)) : 0;
      gain += (evaluator.progress(child) + reward) / refills;
    }
    const isOver = kernel.isWon(child) || kernel.isLost(child) || kernel.movesLeft(child) === 0;
    if (!isOver) gain += PATIENCE * evaluator.lookAhead(child, widths, true, meter);
    return expected + BELIEF * (gain - expected);
  }
}
