import { parseLevel } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { describe, expect, it } from 'vitest';
import { createEvaluator } from '../evaluate/evaluator.js';
import { learnedWeightsFor } from '../evaluate/learned.js';
import { filled } from '../testing/puzzles.js';
import { Meter } from './meter.js';
import { Sequel } from './sequel.js';

function setUp(moves, seed) {
  const kernel = createKernel(parseLevel({ board: filled(7), rules: 'plain', moves }));
  const [state, after] = [kernel.createState(), kernel.createState()];
  kernel.start(state, seed);
  const view = kernel.createViewer()(state);
  const evaluator = createEvaluator(kernel, { ...learnedWeightsFor(kernel.level), luck: 0, fullLuck: 0 });
  return { kernel, view, evaluator, after, sequel: new Sequel(view, evaluator) };
}

describe('a sequel', () => {
  it('plays on with the first move of the best two, as trying every pair finds', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { kernel, view, after } = setUp(2, seed);
      const weights = { ...learnedWeightsFor(kernel.level), luck: 0, fullLuck: 0, discount: 1, breadth: 0 };
      const evaluator = createEvaluator(kernel, weights);
      const movesOf = (state, list = kernel.createMoveList()) => [...list.subarray(0, kernel.listMoves(state, list))];
      const pointsAfter = (...line) => {
        view.withoutChance(view.state, after);
        for (const move of line) kernel.play(after, move, after);
        return kernel.score(after);
      };
      const bestFrom = (move) => Math.max(pointsAfter(move), ...movesOf(after).map((next) => pointsAfter(move, next)));
      evaluator.lookAhead(view.state, [30], true, new Meter(1e6));
      expect(bestFrom(evaluator.choice)).toBe(Math.max(...movesOf(view.state).map(bestFrom)));
    }
  });

  it('adds the cascades that refills bring, which a look-ahead cannot see', () => {
    const { view, evaluator, sequel } = setUp(1, 1);
    const seen = evaluator.lookAhead(view.state, [], true, new Meter(1e6));
    expect(sequel.value(view.state, [], 5, 50, new Meter(1e6))).toBeGreaterThan(seen);
  });

  it('owes nothing to the seed of the state it is given', () => {
    const { view, after, sequel } = setUp(9, 1);
    const values = [1, 2].map((seed) => {
      view.sample(view.state, seed, after);
      return sequel.value(after, [3], 5, 4, new Meter(1e6));
    });
    expect(values[0]).toBeGreaterThan(0);
    expect(values[1]).toBe(values[0]);
  });

  it('gives up rather than pass its budget', () => {
    const { view, sequel } = setUp(9, 1);
    const whole = new Meter(1e6);
    sequel.value(view.state, [3], 5, 12, whole);
    for (let nodes = 1; nodes < whole.nodes; nodes++) {
      const meter = new Meter(nodes);
      expect(sequel.value(view.state, [3], 5, 12, meter)).toBeNaN();
      expect(meter.nodes).toBeLessThanOrEqual(nodes);
    }
  });
});
