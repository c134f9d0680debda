import { parseLevel } from '@gemfall/core';
import { HEURISTICS, type SolveOptions, solve } from '@gemfall/solver';
import { baselineRate } from './baseline.js';
import { against, exhaustive, rounded, square, timed } from './measure.js';

const PUZZLES = Array.from({ length: 12 }, (_, seed) =>
  parseLevel(square(7, { rules: 'plain', seed, moves: 6, goals: [{ type: 'collect', color: 'red', count: 12 }] })),
);

const VARIANTS: Record<string, SolveOptions> = {
  bfs: { algorithm: 'bfs' },
  astar: { algorithm: 'astar' },
  'astar, no table': { algorithm: 'astar', table: false },
  idastar: { algorithm: 'idastar' },
  'idastar, no table': { algorithm: 'idastar', table: false },
  auto: {},
  ...Object.fromEntries(HEURISTICS.map((heuristic) => [`astar, ${heuristic}`, { algorithm: 'astar', heuristic }])),
  'astar, goals, weight 2': { algorithm: 'astar', weight: 2 },
};

export async function benchSearch(): Promise<void> {
  const [{ nodes }, seconds] = await timed(2, () => solve(parseLevel(exhaustive(6, 1)), { algorithm: 'idastar' }));
  console.log(`Exhaustive search to 6 moves on 8x8: ${nodes} moves, ${against(nodes / seconds / baselineRate(), 10)}`);

  const rows: Record<string, object> = {};
  for (const [name, options] of Object.entries(VARIANTS)) {
    const total = { nodes: 0, moves: 0, solved: 0, proved: 0, ms: 0 };
    for (const level of PUZZLES) {
      const result = await solve(level, options);
      total.nodes += result.nodes;
      total.moves += result.moves.length;
      total.solved += Number(result.status === 'solved');
      total.proved += Number(result.optimal);
      total.ms += rounded(result.ms);
    }
    rows[name] = total;
  }
  console.log(`Totals over ${PUZZLES.length} puzzles (7x7, collect 12 red in 6 moves)`);
  console.table(rows);
}
