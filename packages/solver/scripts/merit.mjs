// How well one game was played, on a scale where 0.01 is one per cent and higher is better.
import { createKernel } from '@gemfall/core/kernel';
import { RECIPES } from '../dist/bots/bots.js';
import { SelfPlay } from '../dist/bots/self-play.js';
import { createEvaluator } from '../dist/evaluate/evaluator.js';
import { Lookahead } from '../dist/hints/lookahead.js';
import { Meter } from '../dist/hints/meter.js';
import { Random } from '../dist/work/random.js';
import { finishWork } from '../dist/work/work.js';

const LUCK_SAMPLES = 40;

/**
 * A game's score less its luck: after each move, how far the real refill beat other refills, in points and in outlook.
 * Luck averages zero, so the mean is that of the score, with less spread.
 */
export function steadiedScore(level, weights, nodes, seed) {
  const kernel = createKernel(level);
  const [state, guess] = [kernel.createState(), kernel.createState()];
  const look = kernel.createViewer();
  const view = look(state);
  const think = RECIPES.hint.think(view, weights);
  const evaluator = createEvaluator(kernel);
  const pointsInAMove = level.rules.scoring.runs[0] / evaluator.weights.score;
  const lookahead = new Lookahead(view, evaluator);
  const outlook = (after) => (kernel.movesLeft(after) > 0 ? lookahead.value(after, new Meter(Infinity)) : 0);
  const worth = (after) => kernel.score(after) + pointsInAMove * outlook(after);
  const random = new Random(seed + 1);
  const moves = kernel.createMoveList();
  let luck = 0;
  for (kernel.start(state, seed); kernel.movesLeft(state) > 0 && kernel.listMoves(state, moves) > 0; ) {
    look(state);
    const move = finishWork(think(random, new Meter(nodes)));
    for (let sample = 0; sample < LUCK_SAMPLES; sample++) {
      view.sample(view.state, random.word(), guess);
      view.kernel.play(guess, move, guess);
      luck -= worth(guess) / LUCK_SAMPLES;
    }
    kernel.play(state, move, state);
    luck += worth(state);
  }
  return kernel.score(state) - luck;
}

/** The log of the score, or minus the log of the moves a win took. */
export function merit(level, weights, nodes, seed) {
  if (level.goals.length === 0) return Math.log(Math.max(1, steadiedScore(level, weights, nodes, seed)));
  const record = finishWork(
    new SelfPlay(level, 'hint', { nodes, weights, extraMoves: level.moves }).play(seed, seed + 1),
  );
  return -Math.log(record.wonAfter ?? 2 * level.moves);
}
