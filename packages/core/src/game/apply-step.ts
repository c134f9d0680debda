import { GemfallError } from '../error.js';
import type { Position } from '../level/position.js';
import { type Board, type Cell, makeCell } from './board.js';
import { freeze } from './freeze.js';
import type { BlockerHit, Step } from './step.js';

type Change = [at: Position, change: Partial<Cell>];

function changeOfHit(cell: Cell, { blocker: name, left }: BlockerHit): Partial<Cell> {
  if (name === 'jelly') return { jelly: left };
  const { piece, cover } = cell;
  const rest = left > 0 ? { name, layers: left } : undefined;
  if (cover?.name === name) return { cover: rest };
  return piece ? { piece: rest ? { ...piece, blocker: rest } : null } : { blocker: rest };
}

function changesOf(board: Board, step: Step): Change[] {
  const cellAt = ({ row, column }: Position): Cell => board[row][column] as Cell;
  switch (step.type) {
    case 'swap':
    case 'fall':
    case 'slide':
    case 'shuffle':
      return [
        ...step.moves.map(({ from }): Change => [from, { piece: null }]),
        ...step.moves.map(({ from, to }): Change => [to, { piece: board[from.row][from.column]?.piece ?? null }]),
      ];
    case 'shift':
      return step.moves.map(({ from, to }) => {
        const { piece, blocker, cover } = cellAt(from);
        return [to, { piece, blocker, cover }];
      });
    case 'hit':
      return step.hits.map((hit) => [hit.at, changeOfHit(cellAt(hit.at), hit)]);
    case 'paint':
      return step.cells.map((at) => [at, { painted: true }]);
    case 'spread':
      return [[step.at, { piece: step.piece, blocker: step.piece ? undefined : { name: step.blocker, layers: 1 } }]];
    case 'clear':
    case 'deliver':
      return step.pieces.map(({ at }) => [at, { piece: null }]);
    case 'create':
      return [[step.at, { piece: step.piece }]];
    case 'spawn':
    case 'transform':
    case 'tick':
      return step.pieces.map(({ at, piece }) => [at, { piece }]);
    default:
      return [];
  }
}

function boardAfter(board: Board, step: Step): Board {
  if (step.type === 'reset') return step.state.board;
  const changes = changesOf(board, step);
  if (changes.length === 0) return board;
  const rows = [...board];
  for (const [{ row, column }, change] of changes) {
    const cells = rows[row] === board[row] ? [...board[row]] : (rows[row] as (Cell | null)[]);
    // Several times faster than spreading a frozen cell.
    const { piece, blocker, cover, jelly, painted } = cells[column] as Cell;
    cells[column] = makeCell({ piece, blocker, cover, jelly, painted, ...change });
    rows[row] = cells;
  }
  return freeze(rows);
}

/** The board after a step. It knows no rule: steps say all that changes. */
export function applyStep(board: Board, step: Step): Board {
  try {
    return boardAfter(board, step);
  } catch {
    // Only a missing field or a cell off the board can fail, and checking each first would double the work.
    throw new GemfallError('invalid-option', "expected a game state's board, and a step that was played on it");
  }
}
