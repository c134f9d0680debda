import { colorOf, isLoosePlainGem, LETTERS, powerOf, type Square, type Squares } from './board.js';

/** The two cells of a combo after the swap. The second is its centre. */
export type ComboCells = readonly [Square, Square];

const near = (board: Squares, centre: Square, test: (rows: number, columns: number) => boolean): Square[] =>
  board.flat().filter(({ row, column }) => test(Math.abs(row - centre.row), Math.abs(column - centre.column)));

const ofColor = (board: Squares, color: string | null): Square[] =>
  board.flat().filter((square) => colorOf(square) === color);

function commonestPieces(board: Squares): Square[] {
  return [...LETTERS]
    .map((letter) => ofColor(board, letter))
    .reduce((most, pieces) => (pieces.length > most.length ? pieces : most));
}

function blastOf(board: Squares, square: Square, power: string): Square[] {
  if (power === '-') return near(board, square, (rows) => rows === 0);
  if (power === '|') return near(board, square, (_, columns) => columns === 0);
  if (power === '+') return near(board, square, (rows, columns) => rows <= 1 && columns <= 1);
  return commonestPieces(board);
}

function comboArea(board: Squares, cells: ComboCells): Square[] {
  const partners = cells.filter((square) => square.text !== '*');
  if (partners.length === 0) return board.flat();
  if (partners.length === 1) {
    const pieces = ofColor(board, colorOf(partners[0]));
    const power = powerOf(partners[0]);
    if (!power) return pieces;
    const firing = [partners[0], ...pieces.filter(isLoosePlainGem)];
    return [...pieces, ...firing.flatMap((square) => blastOf(board, square, power))];
  }
  const bombs = cells.filter((square) => powerOf(square) === '+').length;
  if (bombs === 2) return near(board, cells[1], (rows, columns) => rows <= 2 && columns <= 2);
  return near(board, cells[1], (rows, columns) => rows <= bombs || columns <= bombs);
}

/** Every cell that the runs and the combo hit, with all the specials they set off. */
export function hitCells(board: Squares, runCells: ReadonlySet<Square>, combo: ComboCells | null): Set<Square> {
  const hit = new Set([...runCells, ...(combo ? [...combo, ...comboArea(board, combo)] : [])]);
  // Iterating a Set also visits what is added on the way, which makes the chain reaction.
  for (const square of hit) {
    if (square.locked || !powerOf(square) || combo?.includes(square)) continue;
    for (const reached of blastOf(board, square, powerOf(square))) hit.add(reached);
  }
  return hit;
}
