import type { Switches } from '../../index.js';
import { colorOf, exchange, isEmpty, isLoose, nameOf, powerOf, type Square, type Squares } from './board.js';
import { runsThrough } from './runs.js';

export function isCombo(first: Square, second: Square): boolean {
  if (powerOf(first) && powerOf(second)) return true;
  return (first.text === '*' && colorOf(second) !== null) || (second.text === '*' && colorOf(first) !== null);
}

export function makesRun(board: Squares, first: Square, second: Square, minRun: number): boolean {
  exchange(first, second);
  const made = [first, second].some((square) => runsThrough(board, square, minRun).length > 0);
  exchange(first, second);
  return made;
}

function isLegal(board: Squares, first: Square, second: Square, rules: Switches): boolean {
  const mayTake = (square: Square): boolean => isLoose(square) || (rules.swapIntoEmpty && isEmpty(square));
  if (!mayTake(first) || !mayTake(second) || (isEmpty(first) && isEmpty(second))) return false;
  return rules.freeSwaps || isCombo(first, second) || makesRun(board, first, second, rules.minRun);
}

/** Upper or left cell first; laser and bomb combos in both orders. */
export function legalMoves(board: Squares, rules: Switches): string[] {
  const moves: string[] = [];
  for (const first of board.flat()) {
    for (const second of [board[first.row][first.column + 1], board[first.row + 1]?.[first.column]]) {
      if (!second || !isLegal(board, first, second, rules)) continue;
      moves.push(`${nameOf(first)}-${nameOf(second)}`);
      const orderMatters = isCombo(first, second) && first.text !== '*' && second.text !== '*';
      if (orderMatters) moves.push(`${nameOf(second)}-${nameOf(first)}`);
    }
  }
  return moves;
}
