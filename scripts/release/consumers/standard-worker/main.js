import { createGame, parseLevel } from '@gemfall/core';
import { createSolverClient } from '@gemfall/worker';

const level = parseLevel({
  board: ['RRBR', 'BGYG'],
  refill: 'none',
  goals: [{ type: 'collect', color: 'red', count: 3 }],
});
const solver = createSolverClient();
document.getElementById('hint').textContent = (await solver.hint(createGame(level))).move;
document.getElementById('solution').textContent = (await solver.solve(level)).moves.join(' ');
