import { createGame, parseLevel } from '@gemfall/core';
import { hint } from '@gemfall/solver';
import { rounded, square } from './measure.js';

const HINTS = 100;

const percentile = (values: number[], share: number): number =>
  values.sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export async function benchHints(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const side of [8, 12]) {
    for (const timeMs of [100, 10]) {
      const game = createGame(parseLevel(square(side, { goals: [{ type: 'collect', color: 'red', count: 100_000 }] })));
      const times: number[] = [];
      const nodes: number[] = [];
      while (times.length < HINTS) {
        const start = performance.now();
        const answer = hint(game.view(), { timeMs });
        times.push(performance.now() - start);
        nodes.push(answer.nodes);
        game.play(answer.move);
      }
      rows[`${side}x${side}, ${timeMs} ms`] = {
        'median ms': rounded(percentile(times, 0.5), 1),
        '99th percentile ms': rounded(percentile(times, 0.99), 1),
        'median nodes': percentile(nodes, 0.5),
      };
    }
  }
  console.log(`Hint latency over ${HINTS} positions of a classic game`);
  console.table(rows);
}
