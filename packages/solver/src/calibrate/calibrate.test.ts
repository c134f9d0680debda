import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../work/random.js';
import { calibrate } from './calibrate.js';
import { parseModel } from './model.js';
import { predictWinRate } from './predict.js';

const logistic = (x: number) => 1 / (1 + Math.exp(-x));
const greedy = (wins: number, games = 500) => [{ bot: 'greedy' as const, games, wins, shortfall: 0.2 }];

/** Levels whose players have log odds of `slope` times the bot's, less 1, give or take `spread`. */
function world(seed: number, count: number, { slope = 0.8, spread = 0.3, attempts = 500 } = {}) {
  const random = new Random(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  const winsOf = (games: number, rate: number) =>
    Array.from({ length: games }).filter(() => random.next() < rate).length;
  return Array.from({ length: count }, () => {
    const ease = 1.3 * normal();
    const truth = logistic(slope * ease - 1 + spread * normal());
    return { truth, attempts, wins: winsOf(attempts, truth), analyses: greedy(winsOf(500, logistic(ease))) };
  });
}

describe('calibrate', () => {
  it('recovers the rule behind the data, and reports the error that new levels then show', () => {
    const { model, warnings } = calibrate(world(1, 80));
    expect(warnings).toEqual([]);
    expect(Math.abs(predictWinRate(model, greedy(440)).winRate - logistic(0.8 * Math.log(440 / 60) - 1))).toBeLessThan(
      0.04,
    );
    expect(model.spread).toBeCloseTo(0.3, 1);
    const errors = world(2, 300).map(({ analyses, wins }) =>
      Math.abs(predictWinRate(model, analyses).winRate - wins / 500),
    );
    expect(Math.abs(errors.reduce((a, b) => a + b) / 300 - model.error)).toBeLessThan(0.012);
    expect(model.baselineError).toBeGreaterThan(2 * model.error);
  });

  it('gives intervals that hold about 95% of true rates, even from few levels', () => {
    const held = Array.from({ length: 30 }, (_, seed) => {
      const levels = world(seed, 32);
      const { model } = calibrate(levels.slice(0, 12));
      return levels.slice(12).filter(({ analyses, truth }) => {
        const [low, high] = predictWinRate(model, analyses).interval;
        return truth > low && truth < high;
      });
    });
    expect(held.flat().length / 600).toSatisfy((share: number) => share > 0.91 && share < 0.99);
  });

  it('predicts each level without its own results', () => {
    const levels = world(3, 25);
    const changed = calibrate(levels.with(4, { ...levels[4], wins: 499 }));
    expect(changed.heldOut[4]).toBe(calibrate(levels).heldOut[4]);
  });

  it('is not ruled by one level with a billion attempts, nor upset by those that nobody or everybody wins', () => {
    const odd = [
      { attempts: 1e9, wins: 9e8, analyses: greedy(250) },
      { attempts: 1000, wins: 0, analyses: greedy(0) },
      { attempts: 1, wins: 1, analyses: greedy(500) },
    ];
    const { winRate } = predictWinRate(calibrate([...world(4, 40), ...odd]).model, greedy(250));
    expect(Math.abs(winRate - logistic(-1))).toBeLessThan(0.05);
  });

  it('says when the data shows nothing, or is too little', () => {
    expect(calibrate(world(5, 40, { slope: 0 })).warnings).toEqual([expect.stringContaining('not clearly better')]);
    expect(calibrate(world(5, 12, { attempts: 10 })).warnings.join()).toMatch(
      /12 levels are little.*under 50 attempts/,
    );
    expect(() => calibrate(world(5, 7))).toThrow('too little data');
    expect(() => calibrate([...world(5, 8), { attempts: 1, wins: 2, analyses: greedy(1) }])).toThrow(
      'wins of sample 9',
    );
  });

  it('widens its interval for few games, and marks a level unlike those fitted', () => {
    const { model } = calibrate(world(6, 40));
    const [many, few] = [greedy(250), greedy(10, 20)].map((analyses) => predictWinRate(model, analyses));
    expect(few.interval[1] - few.interval[0]).toBeGreaterThan(1.3 * (many.interval[1] - many.interval[0]));
    expect([many.extrapolated, predictWinRate(model, greedy(0)).extrapolated]).toEqual([false, true]);
    expect(() => predictWinRate(model, [])).toThrow('by the greedy bot');
  });
});

describe('parseModel', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/model-v1.json', import.meta.url), 'utf8'));

  it('opens version 1, and predicts what its numbers say', () => {
    // At even odds with a shortfall of 0.2, the log odds are -1 + 1.2 * (0 - 0.5) / 1.5 - 0.1 * (0.2 - 0.3) / 0.1.
    expect(predictWinRate(parseModel(stored), greedy(250)).winRate).toBeCloseTo(logistic(-1.3), 9);
  });

  it.each([
    [null, 'not a model'],
    [{ ...stored, version: 2 }, 'reads model version 1, not 2'],
    [{ ...stored, bots: [7] }, '"bots"'],
    [{ ...stored, inputs: [null] }, '"inputs"'],
    [{ ...stored, weights: [1, 2] }, '"weights"'],
    [{ ...stored, covariance: [[1], [1], [1]] }, '"covariance"'],
  ])('refuses damage %#', (data, message) => expect(() => parseModel(data)).toThrow(message));
});
