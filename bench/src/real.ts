import { type Level, parseLevel } from '@gemfall/core';
import { solve } from '@gemfall/solver';
import { nanosPerMove, rounded, square, timed } from './measure.js';
import { REAL_LEVELS } from './real-levels.js';

const HINT_NODES = 500;
const BEAM_NODES = 100_000;

async function nanosPerBeamNode(levels: readonly Level[]): Promise<number> {
  const [nodes, seconds] = await timed(2, async () => {
    let searched = 0;
    for (const level of levels) searched += (await solve(level, { algorithm: 'beam', nodes: BEAM_NODES })).nodes;
    return searched;
  });
  return (1e9 * seconds) / nodes;
}

async function figuresOf(levels: readonly Level[], share: number): Promise<object> {
  return {
    'random move, ns': rounded(await nanosPerMove(levels, { bot: 'random', games: 2000 * share })),
    'greedy move, µs': rounded((await nanosPerMove(levels, { bot: 'greedy', games: 200 * share })) / 1000, 1),
    'hinted move, µs': rounded(
      (await nanosPerMove(levels, { bot: 'hint', nodes: HINT_NODES, games: 8 * share })) / 1000,
    ),
    'beam node, ns': rounded(await nanosPerBeamNode(levels)),
  };
}

export async function benchReal(): Promise<void> {
  const real = REAL_LEVELS.map((file) => parseLevel(file));
  const plain = parseLevel(
    square(8, { rules: 'plain', moves: 25, goals: [{ type: 'collect', color: 'red', count: 60 }] }),
  );
  console.log(`Whole games on one thread, dealing included; a hint simulates ${HINT_NODES} moves`);
  console.table({
    [`${real.length} levels like real ones`]: await figuresOf(real, 1),
    'plain 8x8': await figuresOf([plain], real.length),
  });
}
