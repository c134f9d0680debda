import { mountBoard } from '@gemfall/board';
import { createGame, parseLevel } from '@gemfall/core';
import { createSolverClient } from '@gemfall/worker';

const $ = (id) => document.getElementById(id);
const goals = [{ type: 'collect', color: 'red', count: 15 }, { type: 'crates' }];
const rows = ['???????', '???????', '???????', '???????', '???????', '_?XXX?_'];
const game = createGame(parseLevel({ rules: 'modern', colors: 5, moves: 20, board: rows, goals }));
const board = mountBoard($('board'), game);
const solver = createSolverClient();

board.shown$.subscribe(({ state, isBusy, score, goals, movesLeft }) => {
  $('goals').textContent = goals.map((goal) => board.words.goal(goal)).join(' · ');
  $('score').textContent = `${score} points · ${movesLeft} moves left`;
  $('advice').textContent = { playing: '', won: 'You won!', lost: 'Out of moves.' }[state.status];
  $('tools').disabled = isBusy || state.status !== 'playing';
});

$('hint').onclick = async () => {
  const hint = await solver.hint(game).catch((error) => error.name !== 'AbortError' && Promise.reject(error));
  if (!hint) return;
  board.showHint(hint.move);
  $('advice').textContent = `This ${board.words.hint(hint)}.`;
};

$('hammer').onclick = async () => {
  const at = await board.pickCell();
  if (at && board.act({ type: 'hit', at })) $('hammer').remove();
};
