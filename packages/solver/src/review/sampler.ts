import type { FullView, State } from '@gemfall/core/internal';
import type { BotName } from '../bots/bots.js';
import type { Bot } from '../bots/own-bot.js';
import { SelfPlay } from '../bots/self-play.js';
import type { Work } from '../work/work.js';
import type { SeenPosition } from './positions.js';

/** What a whole review goes by. */
export interface Assumptions {
  readonly bot: BotName | Bot;
  readonly seed: number;
  /** Stands in for the move limit of a level that has none. */
  readonly horizon: number | null;
}

export interface Ending {
  /** 1 for a win and 0 for a loss; or without goals, the score. */
  readonly worth: number;
  /** Moves to spare, or roughly how many were missing. It tells moves apart even where every game is won, or lost. */
  readonly spare: number;
}

/** Plays a position out under guesses at what is hidden. */
export class Sampler {
  /** Simulated moves so far. */
  nodes = 0;
  private readonly player: SelfPlay;
  private readonly state: State;

  constructor(
    private readonly position: SeenPosition,
    private readonly view: FullView,
    private readonly assumptions: Assumptions,
  ) {
    this.player = new SelfPlay(view.kernel, assumptions.bot);
    this.state = view.kernel.createState();
  }

  /** The same seed gives every first move the same refills. With none given, the bot makes the first move too. */
  *playOut(seed: number, first: number | null, beyondHorizon = 0): Work<never, Ending> {
    const { view, state } = this;
    const { kernel } = view;
    const { horizon } = this.assumptions;
    view.sample(view.state, seed, state);
    if (horizon !== null) kernel.setMovesLeft(state, horizon + beyondHorizon);
    if (first !== null) kernel.play(state, first, state);
    const movesLeft = kernel.movesLeft(state);
    const { won, score, movesPlayed, goalsLeft, nodes } = yield* this.player.playFrom(state, seed);
    this.nodes += 1 + movesPlayed + nodes;
    const { goals } = this.position;
    if (goals.length === 0) return { worth: score, spare: 0 };
    if (won) return { worth: 1, spare: movesLeft - movesPlayed };
    const undone = goals.reduce((sum, { target }, goal) => sum + goalsLeft[goal] / Math.max(1, target), 0);
    return { worth: 0, spare: (-undone / goals.length) * (horizon ?? kernel.level.moves ?? 0) };
  }
}
