// Self-play on one level, which shows how much better one move turned out than another from the same position.
import { createKernel } from '@gemfall/core/kernel';
import { createEvaluator } from '../dist/evaluate/evaluator.js';
import { weightsFrom } from '../dist/evaluate/learned.js';

const DISCOUNT = 0.88;
const LONGEST_GAME = 30;
/** About what a win saves. In play it is worth far more, which here would drown out all else. */
const WIN = 0.75;
/** Below this, a value is that of a game lost to a countdown. */
const LOST = -500;
const MAX_LUCKY_ROUND = 8;
const UNLIMITED = { nodes: 0, maxNodes: Number.POSITIVE_INFINITY };

export class Practice {
  constructor(level) {
    this.level = level;
    this.kernel = createKernel(level);
    this.look = this.kernel.createViewer();
    [this.state, this.known, this.child] = [0, 1, 2].map(() => this.kernel.createState());
    this.moves = this.kernel.createMoveList();
    this.glances = new Float64Array(this.moves.length);
  }

  /** Plays a game by `lesson`, records four moves of each position in `regression`, and returns how many positions it saw. */
  play(lesson, regression, random) {
    const { kernel, state, moves, glances } = this;
    const evaluator = createEvaluator(kernel, { ...weightsFrom(this.level, [lesson]), win: WIN });
    const rows = () => [0, 1, 2, 3].map(() => new Float64Array(regression.size + 1));
    const [unfilled, filled] = [rows(), rows()];
    kernel.start(state, random.word() >>> 0);
    const view = this.look(state);
    let played = 0;
    for (; played < LONGEST_GAME && !kernel.isWon(state); played++) {
      const count = kernel.listMoves(state, moves);
      if (count === 0) break;
      evaluator.centre(state);
      evaluator.lookAhead(state, [], true, UNLIMITED, glances);
      const order = Array.from({ length: count }, (_, index) => index).sort((a, b) => glances[b] - glances[a]);
      const drawn = () => order.splice(random.below(order.length), 1)[0];
      const chosen = count < 4 ? order : [order.shift(), order.shift(), drawn(), drawn()];
      const isUsable = (index, at) => this.tryMove(view, evaluator, moves[index], unfilled[at], filled[at]);
      if (count >= 4 && chosen.every(isUsable)) for (const group of [unfilled, filled]) regression.add(group);
      kernel.play(state, moves[chosen[0]], state);
    }
    return played;
  }

  /** Describes the board that a move leaves, without its refill and with it, and what each went on to gain. */
  tryMove(view, evaluator, move, unfilled, filled) {
    const { kernel, state, known, child } = this;
    const target = unfilled.length - 1;
    view.withoutChance(state, known);
    kernel.play(known, move, known);
    if (kernel.isWon(known) || kernel.isLost(known)) return false;
    unfilled[target - 1] = kernel.lastTurn.cleared * Math.min(kernel.lastTurn.rounds + 1, MAX_LUCKY_ROUND);
    unfilled.set(evaluator.describe(known));
    kernel.play(state, move, child);
    const isWon = kernel.isWon(child);
    const later = isWon ? evaluator.winWorth(LONGEST_GAME) : evaluator.lookAhead(child, [], true, UNLIMITED);
    filled.set(evaluator.describe(child));
    filled[target] = DISCOUNT * later;
    unfilled[target] = evaluator.progress(child) - evaluator.progress(known) + DISCOUNT * later;
    return Math.abs(unfilled[target]) < -LOST;
  }
}
