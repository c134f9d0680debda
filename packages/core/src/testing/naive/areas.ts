import { blockerOf, colorOf, everySquare, LETTERS, type Square, type Squares, wrapOf } from './board.js';
import type { NaiveArea } from './level.js';
import { edgeBetween } from './things.js';
import type { World } from './world.js';

export const piecesOfColor = (board: Squares, color: string | null): Square[] =>
  everySquare(board).filter((square) => color !== null && colorOf(square) === color);

/** The pieces that an area hits for their colour. */
export function piecesByColor(board: Squares, { color }: NaiveArea, centre: Square): Square[] {
  if (color !== 'commonest') return color ? piecesOfColor(board, colorOf(centre)) : [];
  return [...LETTERS]
    .map((letter) => piecesOfColor(board, letter))
    .reduce((most, pieces) => (pieces.length > most.length ? pieces : most));
}

/** The part of a row or column that a beam reaches, from its middle cell outwards. */
function beam(world: World, line: readonly Square[], middle: number): Square[] {
  const upToStop = (way: Square[]): Square[] => {
    const last = way.findIndex(
      (square, index) =>
        (!wrapOf(square) && blockerOf(world.rules, square)?.kind.stopsLasers) ||
        edgeBetween(world, square, way[index + 1])?.kind.stopsLasers,
    );
    return last < 0 ? way : way.slice(0, last + 1);
  };
  return [...upToStop(line.slice(middle)), ...upToStop(line.slice(0, middle + 1).reverse())];
}

/** All that an area hits, holes included and its targets aside. */
export function cellsOfArea(world: World, area: NaiveArea, centre: Square): Square[] {
  const { board } = world;
  const { rows = 0, columns = 0, cells = [] } = area;
  const around = (lines: Squares, middle: number, count: number): Squares =>
    lines.filter((_, index) => 2 * Math.abs(index - middle) < count);
  const transposed = board[0].map((_, column) => board.map((squares) => squares[column]));
  const isMarked = ({ row, column }: Square): boolean => {
    const line = cells[row - centre.row + (cells.length - 1) / 2];
    return line?.[column - centre.column + (line.length - 1) / 2] === '#';
  };
  return [
    ...around(board, centre.row, rows).flatMap((line) => beam(world, line, centre.column)),
    ...around(transposed, centre.column, columns).flatMap((line) => beam(world, line, centre.row)),
    ...everySquare(board).filter((square) => area.board || isMarked(square)),
    ...piecesByColor(board, area, centre),
  ];
}
