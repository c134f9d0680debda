// Reading and writing single cells. Hot loops work on whole planes instead.
import type { Position } from '../level/position.js';
import { COLORS, type Tile } from '../level/tile.js';
import { lowestBit } from './bits.js';
import { Cell, Head, Kind, Plane } from './layout.js';
import type { Machine } from './machine.js';

/** A piece in one byte: its colour, a flag for having one, and its Kind. */
export const enum PieceCode {
  ColorMask = 7,
  Colored = 8,
  KindShift = 4,
}

export function encodePiece(tile: Tile, kindNames: readonly (string | null)[]): number {
  if (tile.kind === 'ingredient') return Kind.Ingredient << PieceCode.KindShift;
  if (tile.kind !== 'gem' && tile.kind !== 'special') return 0;
  const kind = tile.kind === 'gem' ? Kind.Gem : kindNames.indexOf(tile.special);
  return (kind << PieceCode.KindShift) | (tile.color ? COLORS.indexOf(tile.color) | PieceCode.Colored : 0);
}

export function decodePiece(m: Machine, code: number): Tile {
  const kind = code >> PieceCode.KindShift;
  const color = code & PieceCode.Colored ? COLORS[code & PieceCode.ColorMask] : null;
  if (kind === Kind.Ingredient) return { kind: 'ingredient' };
  if (kind !== Kind.Gem) return { kind: 'special', special: m.kindNames[kind] as string, color };
  return color ? { kind: 'gem', color } : { kind: 'empty' };
}

/** The index of column `x`'s first word. */
export const columnAt = (m: Machine, x: number): number => Head.Size + Math.imul(x, m.stride);

/** -1 for a cell with no colour. */
export const colorAt = (s: Int32Array, at: number, y: number): number => {
  if (((s[at + Plane.Colored] >> y) & 1) === 0) return -1;
  return (
    ((s[at + Plane.Color0] >> y) & 1) |
    (((s[at + Plane.Color1] >> y) & 1) << 1) |
    (((s[at + Plane.Color2] >> y) & 1) << 2)
  );
};

/** The cells of a column that have this colour. */
export const colorCells = (s: Int32Array, at: number, color: number): number => {
  const differs =
    (s[at + Plane.Color0] ^ (0 - (color & 1))) |
    (s[at + Plane.Color1] ^ (0 - ((color >> 1) & 1))) |
    (s[at + Plane.Color2] ^ (0 - (color >> 2)));
  return s[at + Plane.Colored] & ~differs;
};

/** The number that `count` planes, starting at word `first`, spell for bit `y`. */
export function readAcross(s: Int32Array, first: number, count: number, y: number): number {
  let value = 0;
  for (let plane = 0; plane < count; plane++) value |= ((s[first + plane] >> y) & 1) << plane;
  return value;
}

export function writeAcross(s: Int32Array, first: number, count: number, y: number, value: number): void {
  for (let plane = 0; plane < count; plane++)
    s[first + plane] = (s[first + plane] & ~(1 << y)) | (((value >> plane) & 1) << y);
}

/** The cells whose number across these planes is above zero. */
export const anyAcross = (s: Int32Array, first: number, count: number): number => {
  let cells = 0;
  for (let plane = 0; plane < count; plane++) cells |= s[first + plane];
  return cells;
};

export function kindAt(m: Machine, s: Int32Array, at: number, y: number): number {
  return readAcross(s, at + Plane.Kind0, m.kindPlanes, y);
}

/** 0 for a cell with no piece. The colour planes and Colored are adjacent, in PieceCode's order. */
export function pieceAt(m: Machine, s: Int32Array, at: number, y: number): number {
  return readAcross(s, at + Plane.Color0, 4, y) | (kindAt(m, s, at, y) << PieceCode.KindShift);
}

export function putPiece(m: Machine, s: Int32Array, at: number, y: number, code: number): void {
  writeAcross(s, at + Plane.Color0, 4, y, code);
  if (m.kindPlanes === 0) return;
  const kind = code >> PieceCode.KindShift;
  writeAcross(s, at + Plane.Marked, 1 + m.kindPlanes, y, (kind << 1) | (kind === Kind.Gem ? 0 : 1));
}

export const markedCells = (m: Machine, s: Int32Array, at: number): number =>
  m.kindPlanes === 0 ? 0 : s[at + Plane.Marked];

export const fixedCells = (m: Machine, s: Int32Array, at: number): number => (m.fixedAt === 0 ? 0 : s[at + m.fixedAt]);

export const pieceCells = (m: Machine, s: Int32Array, at: number): number =>
  s[at + Plane.Colored] | markedCells(m, s, at);

export const looseCells = (m: Machine, s: Int32Array, at: number): number =>
  pieceCells(m, s, at) & ~fixedCells(m, s, at);

export const ingredientCells = (m: Machine, s: Int32Array, at: number): number =>
  m.hasIngredients ? s[at + Plane.Kind0] & ~s[at + Plane.Colored] : 0;

export const emptyCells = (m: Machine, s: Int32Array, x: number): number => {
  const at = columnAt(m, x);
  return m.cells[x] & ~(pieceCells(m, s, at) | fixedCells(m, s, at));
};

export function positionOf(m: Machine, x: number, y: number): Position {
  return { row: m.height - 1 - y, column: x };
}

export function positionOfCell(m: Machine, cell: number): Position {
  return positionOf(m, cell >> Cell.XShift, cell & Cell.YMask);
}

export function cellOfPosition(m: Machine, { row, column }: Position): number {
  return (column << Cell.XShift) | (m.height - 1 - row);
}

/** The cells of column `x` in `mask`, lowest first. It allocates, so it is for recording only. */
export function positionsIn(m: Machine, x: number, mask: number): Position[] {
  const positions: Position[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) positions.push(positionOf(m, x, lowestBit(rest)));
  return positions;
}
