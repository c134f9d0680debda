import { GemfallError } from '../error.js';
import type { Position } from '../level/position.js';
import { type Board, type Cell, type CellContents, type GroupState, makeCell, type Piece } from './board.js';
import { type Change, changesOfEdge, changesOfGroup, withObstacle } from './fittings.js';
import { freeze } from './freeze.js';
import type { BlockerHit, Placement, Step } from './step.js';

const cellAt = (board: Board, { row, column }: Position): Cell => board[row][column] as Cell;
const setting = (at: Position, contents: CellContents): Change => [at, () => contents];

function afterHit(cell: Cell, { blocker: name, left }: BlockerHit): CellContents {
  if (name === 'jelly') return { jelly: left };
  const rest = left > 0 ? { name, layers: left } : undefined;
  const { piece } = cell;
  if (piece?.coat?.name === name) {
    const { coat: _, ...bare } = piece;
    return { piece: rest ? { ...bare, coat: rest } : bare };
  }
  if (piece?.blocker?.name === name) return { piece: rest ? { ...piece, blocker: rest } : null };
  return withObstacle(cell, name, rest);
}

function changesOfHit(board: Board, hit: BlockerHit): Change[] {
  const { blocker, at, to, left, colors = null } = hit;
  if (to) return changesOfEdge(board, { from: at, to, blocker, layers: left });
  if (hit.group === undefined) return [[at, (cell) => afterHit(cell, hit)]];
  const { blocker: fixed, covers = [] } = cellAt(board, at);
  const group = [fixed, ...covers].find((each) => each?.name === blocker)?.group as GroupState;
  return changesOfGroup({ ...group, layers: left, colors });
}

function afterPlacing(cell: Cell, placed: Placement): CellContents {
  if ('piece' in placed) return { piece: placed.piece };
  if ('blocker' in placed) return { piece: null, blocker: placed.blocker };
  if ('cover' in placed) return { covers: [...(cell.covers ?? []), placed.cover] };
  if ('coat' in placed) return { piece: { ...(cell.piece as Piece), coat: placed.coat } };
  return 'jelly' in placed ? { jelly: placed.jelly } : { painted: true };
}

function changesOf(board: Board, step: Step): Change[] {
  switch (step.type) {
    case 'swap':
    case 'fall':
    case 'slide':
    case 'shuffle':
      return [
        ...step.moves.map(({ from }) => setting(from, { piece: null })),
        ...step.moves.map(({ from, to }) => setting(to, { piece: cellAt(board, from).piece })),
      ];
    case 'shift':
      return step.moves.map(({ from, to }) => {
        const { piece, blocker, cover, covers } = cellAt(board, from);
        return setting(to, { piece, blocker, cover, covers });
      });
    case 'hit':
      return step.hits.flatMap((hit) => changesOfHit(board, hit));
    case 'put':
      return step.placed.map((placed) => [placed.at, (cell) => afterPlacing(cell, placed)]);
    case 'paint':
      return step.cells.map((at) => setting(at, { painted: true }));
    case 'spread':
      return [setting(step.at, { piece: step.piece, blocker: step.piece ? null : { name: step.blocker, layers: 1 } })];
    case 'clear':
    case 'deliver':
      return step.pieces.map(({ at }) => setting(at, { piece: null }));
    case 'create':
      return [setting(step.at, { piece: step.piece })];
    case 'spawn':
    case 'transform':
    case 'tick':
      return step.pieces.map(({ at, piece }) => setting(at, { piece }));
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
    const cell = cells[column] as Cell;
    // Several times faster than spreading a frozen cell.
    const { piece, blocker, cover, covers, edges, jelly, painted } = cell;
    cells[column] = makeCell({ piece, blocker, cover, covers, edges, jelly, painted, ...change(cell) });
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
