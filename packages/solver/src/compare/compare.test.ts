import { parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../analysis/analyze.js';
import { Random } from '../work/random.js';
import { compare, playsTheSame } from './compare.js';
import { pairedInterval } from './paired.js';

const data = {
  board: Array(6).fill('??????'),
  colors: 5,
  moves: 8,
  goals: [{ type: 'collect', color: 'red', count: 14 }],
};
const level = (more = {}) => parseLevel({ ...data, ...more });

describe('compare', () => {
  it('gives the rates that analyze gives, with an interval that pairing has narrowed', async () => {
    const options = { games: 300, seed: 3, bot: 'casual' } as const;
    const [before, after] = [await analyze(level(), options), await analyze(level({ moves: 7 }), options)];
    const result = await compare(level(), level({ moves: 7 }), options);
    expect(result).toMatchObject({ before: before.winRate, after: after.winRate, significant: true });
    expect(result.change).toBeCloseTo(after.winRate - before.winRate);
    const width = ({ interval }: { interval: readonly number[] }) => interval[1] - interval[0];
    expect(width(result)).toBeLessThan(0.7 * Math.hypot(width(before), width(after)));
    expect(width(await compare(level(), level({ moves: 7 }), { ...options, comparisons: 100 }))).toBeGreaterThan(
      1.5 * width(result),
    );
  });

  it('knows that a name, stars or an unused seed change nothing', async () => {
    const renamed = level({ name: 'New', stars: [1, 2], seed: 5, reseed: true, meta: { by: 'me' } });
    expect(await compare(level(), renamed, { games: 20 })).toMatchObject({
      change: 0,
      interval: [0, 0],
      significant: false,
    });
    expect(playsTheSame(level(), renamed, { ownSeed: true })).toBe(false);
    expect(playsTheSame(level(), level({ colors: 4 }))).toBe(false);
  });
});

describe('pairedInterval', () => {
  it('has the closed form z² / (n + z²) when no pair differs', () => {
    expect(pairedInterval(0, 0, 100, 0.05)).toEqual([expect.closeTo(-0.037, 3), expect.closeTo(0.037, 3)]);
    expect(pairedInterval(0, 0, 100, 0.0001)[1]).toBeCloseTo(3.8906 ** 2 / (100 + 3.8906 ** 2), 4);
  });

  it("holds the change seen, and leaves out 0 exactly when McNemar's test does", () => {
    const property = fc.property(fc.nat(40), fc.nat(40), fc.nat(40), (gained, lost, tied) => {
      const games = gained + lost + tied;
      fc.pre(games > 0);
      const [low, high] = pairedInterval(gained, lost, games, 0.05);
      expect(
        [-1, low, (gained - lost) / games, high, 1].every((at, i, all) => i === 0 || at >= all[i - 1] - 1e-12),
      ).toBe(true);
      expect(low > 0 || high < 0).toBe((gained - lost) ** 2 > 3.8415 * (gained + lost));
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 300,
      examples: [
        [5, 0, 0],
        [0, 5, 0],
      ],
    });
  });

  it('raises few false alarms, for one level or for a folder', () => {
    const random = new Random(1);
    const isAlarm = (risk: number) => {
      const gained = Array.from({ length: 120 }, () => random.below(2)).filter(Boolean).length;
      const [low, high] = pairedInterval(gained, 120 - gained, 300, risk);
      return low > 0 || high < 0;
    };
    const count = (times: number, test: () => boolean) => Array.from({ length: times }, test).filter(Boolean).length;
    expect(count(1000, () => isAlarm(0.05)) / 1000).toBeCloseTo(0.05, 1);
    expect(count(40, () => count(100, () => isAlarm(0.05 / 100)) > 0)).toBeLessThanOrEqual(5);
  });
});
