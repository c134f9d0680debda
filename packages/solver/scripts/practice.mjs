// Self-play on one level, which shows how much better one move turned out than another from the same position.
import { createKernel } from '@gemfall/core/internal';
import { chancesOf, createEvaluator } from '../dist/evaluate/evaluator.js';
import { weightsFrom } from '../dist/evaluate/learned.js';

/** How a pupil judges what follows a move: the look-ahead, how much that counts, and the refills to average luck over. */
const GLANCING = { widths: [], discount: 0.88, refills: 1 };
const SEARCHING = { widths: [3, 2], discount: 0.93, refills: 8 };
/** The searches whose results are weighed against the table. */
const PROBES = [[], [3]];
const LONGEST_GAME = 30;
/** About what a win saves. In play it is worth far more, which here would drown out all else. */
const WIN = 0.75;
/** Below this, a value is that of a game lost to a countdown. */
const LOST = -500;
const UNLIMITED = { nodes: 0, maxNodes: Number.POSITIVE_INFINITY };

const rowsFor = ({ size }) => [0, 1, 2, 3].map(() => new Float64Array(size + 1));
const isUsable = (row) => row.every((value) => Math.abs(value) < -LOST);

export class Practice {
  constructor(level) {
    this.level = level;
    this.kernel = createKernel(level);
    this.look = this.kernel.createViewer();
    [this.state, this.known, this.child] = [0, 1, 2].map(() => this.kernel.createState());
    this.moves = this.kernel.createMoveList();
    this.glances = new Float64Array(this.moves.length);
  }

  /** Plays a game by a pupil's lesson, records four moves of each position, and returns how many positions it saw. */
  play({ lesson, evidence, searchEvidence, random }) {
    const { kernel, state, moves, glances } = this;
    this.evaluator = createEvaluator(kernel, { ...weightsFrom(this.level, [lesson]), win: WIN });
    this.manner = lesson.search ? SEARCHING : GLANCING;
    [this.unfilled, this.filled, this.searched] = [evidence, evidence, searchEvidence].map(rowsFor);
    kernel.start(state, random.word() >>> 0);
    this.view = this.look(state);
    let played = 0;
    for (; played < LONGEST_GAME && !kernel.isWon(state); played++) {
      const count = kernel.listMoves(state, moves);
      if (count === 0) break;
      this.evaluator.centre(state);
      this.evaluator.lookAhead(state, this.manner.widths, true, UNLIMITED, glances);
      const { choice } = this.evaluator;
      const order = Array.from({ length: count }, (_, index) => index).sort((a, b) => glances[b] - glances[a]);
      const drawn = () => order.splice(random.below(order.length), 1)[0];
      const chosen = count < 4 ? null : [order.shift(), order.shift(), drawn(), drawn()];
      const [seed, probe] = [random.word(), lesson.search && PROBES[played % PROBES.length]];
      if (chosen?.every((index, at) => this.tryMove(moves[index], at, seed, probe))) {
        for (const group of [this.unfilled, this.filled]) evidence.add(group);
        if (probe && this.searched.every(isUsable)) searchEvidence.add(this.searched);
      }
      kernel.play(state, choice, state);
    }
    return played;
  }

  /** Describes the board that a move leaves, without its refill and with it, and what each went on to gain. */
  tryMove(move, at, seed, probe) {
    const { kernel, view, evaluator, state, known, child } = this;
    const { widths, discount, refills } = this.manner;
    const [unfilled, filled] = [this.unfilled[at], this.filled[at]];
    const target = unfilled.length - 1;
    view.withoutChance(state, known);
    kernel.play(known, move, known);
    if (kernel.isWon(known) || kernel.isLost(known)) return false;
    const chances = chancesOf(kernel);
    let progress = 0;
    for (let refill = 0; refill < refills; refill++) {
      view.sample(state, seed + refill, child);
      kernel.play(child, move, child);
      progress += evaluator.progress(child) / refills;
    }
    const isWon = kernel.isWon(child);
    const later = isWon ? evaluator.winWorth(LONGEST_GAME) : evaluator.lookAhead(child, widths, true, UNLIMITED);
    const gain = progress - evaluator.progress(known) + discount * later;
    filled.set(evaluator.describe(child));
    filled[target] = discount * later;
    unfilled.set(evaluator.describe(known));
    unfilled.set([chances, gain], target - 1);
    if (probe) {
      const found = evaluator.lookAhead(known, probe, true, UNLIMITED);
      this.searched[at].set([chances, found, evaluator.promise(known, LONGEST_GAME), gain]);
    }
    return Math.abs(gain) < -LOST;
  }
}
