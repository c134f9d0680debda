import { makeMove, makePosition, type Position, type Swap } from '../level/position.js';
import type { Rules } from '../rules/tables.js';
import type { GameState } from './step.js';

function refuseCell(state: GameState, rules: Rules, at: Position): string | null {
  const cell = state.board[at.row]?.[at.column];
  const name = makePosition(at);
  if (cell === undefined) return `${name} is off the board`;
  if (cell === null) return `${name} is a hole`;
  if (cell.locked) return `${name} is locked`;
  if (cell.stone || cell.crate > 0) return `${name} is a ${cell.stone ? 'stone' : 'crate'}`;
  return cell.piece || rules.swapIntoEmpty ? null : `${name} is empty`;
}

/** Why a swap cannot be played, or null if it can. The list of legal moves decides; the rest only words the answer. */
export function refusalOf(state: GameState, rules: Rules, { from, to }: Swap): string | null {
  if (state.legalMoves.includes(makeMove({ from, to })) || state.legalMoves.includes(makeMove({ from: to, to: from })))
    return null;
  const areNeighbours = Math.abs(from.row - to.row) + Math.abs(from.column - to.column) === 1;
  if (state.status !== 'playing') return `the game is already ${state.status}`;
  return (
    refuseCell(state, rules, from) ??
    refuseCell(state, rules, to) ??
    (areNeighbours ? 'it makes no match' : 'the cells are not neighbours')
  );
}
