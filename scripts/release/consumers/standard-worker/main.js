import { createGame, parseLevel } from '@gemfall/core';
import { createSolverClient } from '@gemfall/worker';

// The worker has never heard of this plugin, which is only a table.
const vases = { name: 'vases', blockers: { vase: { place: 'loose', hitBy: ['beside'] } } };
const data = { board: ['R R B R', 'vase G Y G'], refill: 'none', goals: [{ type: 'destroy', blocker: 'vase' }] };
const level = parseLevel(data, { plugins: [vases] });
const solver = createSolverClient();
document.getElementById('hint').textContent = (await solver.hint(createGame(level))).move;
document.getElementById('solution').textContent = (await solver.solve(level)).moves.join(' ');
