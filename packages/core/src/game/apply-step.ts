import type { Position } from '../level/position.js';
import type { Board, Cell } from './board.js';
import { freeze } from './freeze.js';
import type { Step } from './step.js';

type Change = [at: Position, change: Partial<Cell>];

function changesOf(board: Board, step: Step): Change[] {
  switch (step.type) {
    case 'swap':
    case 'fall':
    case 'slide':
    case 'shuffle':
      return [
        ...step.moves.map(({ from }): Change => [from, { piece: null }]),
        ...step.moves.map(({ from, to }): Change => [to, { piece: board[from.row][from.column]?.piece ?? null }]),
      ];
    case 'hit':
      return step.hits.map(({ blocker, at, left }) => [
        at,
        blocker === 'lock' ? { locked: false } : { [blocker]: left },
      ]);
    case 'clear':
    case 'deliver':
      return step.pieces.map(({ at }) => [at, { piece: null }]);
    case 'create':
      return [[step.at, { piece: step.piece }]];
    case 'spawn':
      return step.pieces.map(({ at, piece }) => [at, { piece }]);
    default:
      return [];
  }
}

/** The board after a step. It knows no rule: steps say all that changes. */
export function applyStep(board: Board, step: Step): Board {
  if (step.type === 'reset') return step.state.board;
  const changes = changesOf(board, step);
  if (changes.length === 0) return board;
  const rows = [...board];
  for (const [{ row, column }, change] of changes) {
    const cells = rows[row] === board[row] ? [...board[row]] : (rows[row] as (Cell | null)[]);
    cells[column] = { ...(cells[column] as Cell), ...change };
    rows[row] = cells;
  }
  return freeze(rows);
}
