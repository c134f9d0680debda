import { columnOf, exchange, isEmpty, isFixed, isLoose, type Square, type Squares } from './board.js';

/** The next piece for a column, or null if its source has run dry. */
export type Supply = (column: number) => string | null;

const isCovered = (board: Squares, { row, column }: Square): boolean =>
  board.slice(0, row).some((squares) => isFixed(squares[column]));

function fallAndRefill(board: Squares, supply: Supply): boolean {
  let changed = false;
  for (let column = 0; column < board[0].length; column++) {
    const squares = columnOf(board, column);
    for (const [index, square] of squares.entries()) {
      if (!isEmpty(square)) continue;
      const above = squares.slice(index).find((other) => !isEmpty(other));
      if (!above) square.text = supply(column) ?? '.';
      else if (isLoose(above)) exchange(square, above);
      changed ||= !isEmpty(square);
    }
  }
  return changed;
}

function slide(board: Squares): boolean {
  for (const square of board.toReversed().flat()) {
    if (!isEmpty(square) || !isCovered(board, square)) continue;
    const above = board[square.row - 1];
    const piece = [above[square.column - 1], above[square.column + 1]].find((other) => other && isLoose(other));
    if (!piece) continue;
    exchange(square, piece);
    return true;
  }
  return false;
}

function deliver(board: Squares): boolean {
  const leaving = board[0].map((_, column) => columnOf(board, column)[0]).filter((square) => square?.text === 'I');
  for (const square of leaving) square.text = '.';
  return leaving.length > 0;
}

export function settle(board: Squares, supply: Supply, diagonalSlide: boolean): void {
  while (fallAndRefill(board, supply) || (diagonalSlide && slide(board)) || deliver(board));
}
