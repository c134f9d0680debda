/** Won by c1-d1 alone. */
export const oneMove = {
  rules: 'plain',
  refill: 'none',
  board: ['R R B R', 'G B Y G'],
  goals: [{ type: 'collect', color: 'red', count: 3 }],
};

export const unsolvable = { ...oneMove, goals: [{ type: 'collect', color: 'red', count: 4 }] };

export const dealt = (seed: number, more: object = {}) => ({
  rules: 'plain',
  colors: 5,
  seed,
  board: Array(6).fill('??????'),
  moves: 10,
  goals: [{ type: 'collect', color: 'red', count: 10 }],
  ...more,
});

/** No search finishes this one, by a win or by a proof. */
export const endless = dealt(1, { moves: 30, goals: [{ type: 'score', count: 1_000_000 }] });

export const pack = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`pack/${index + 1}.json`, dealt(index)]));

/** A plugin whose goal counts every cleared piece. `onGain` is code to run for each round that is played. */
export const anyGemPlugin = (onGain = '') => `
  import * as fs from 'node:fs';
  import { isMainThread, threadId } from 'node:worker_threads';
  export default {
    name: 'any-gem',
    goals: { any: ({ count }) => ({ label: 'gems', target: count, gain(cleared) { ${onGain}; return cleared.count; } }) },
  };`;

export const anyGem = (seed: number, count = 12) => dealt(seed, { goals: [{ type: 'any', count }] });

export const withoutTimes = (rows: { ms?: number }[]) => rows.map(({ ms: _, ...row }) => row);
