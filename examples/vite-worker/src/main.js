import { boardRows, createGame, parseLevel } from '@gemfall/core';
import { createSolverClient } from '@gemfall/worker';
import { anyGems } from './any-gems.js';

function show(id, text) {
  document.getElementById(id).textContent = text;
}

const describe = ({ status, moves, optimal }) => `${status}: ${moves.join(' ')}${optimal ? ' (proved shortest)' : ''}`;

const board = Array(6).fill('??????');
const level = parseLevel({ moves: 10, colors: 5, board, goals: [{ type: 'collect', color: 'red', count: 20 }] });
const game = createGame(level);
show('board', boardRows(game.state.board).join('\n'));

// The standard worker needs no set-up.
const solver = createSolverClient();
solver.solve$(level).subscribe((event) => {
  show('solution', event.type === 'result' ? describe(event.result) : `${event.progress.nodes} moves tried…`);
});
solver.hint(game).then(({ move, reason }) => show('hint', `${move} ${reason}`));

// A level with plugins needs a worker that has them too.
const customSolver = createSolverClient({
  createWorker: () => new Worker(new URL('./custom-worker.js', import.meta.url), { type: 'module' }),
});
const customLevel = parseLevel({ board, goals: [{ type: 'anyGems', count: 30 }] }, { plugins: [anyGems] });
customSolver.solve(customLevel).then((result) => show('custom', describe(result)));
