import { requireShape, type Shape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';

/** A cell, counted from 0 at the top left. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Two cells to exchange. A laser or bomb combo centres on `to`. A tap has the same cell for both. */
export interface Swap {
  readonly from: Position;
  readonly to: Position;
}

export const POSITION: Shape = { row: Number.isInteger, column: Number.isInteger };
export const SWAP: Shape = { from: POSITION, to: POSITION };

export const requireMoveText = (text: unknown): void =>
  requireShape(text, 'string', 'text such as c3-c4', 'invalid-move');

export function requireSwap(swap: Swap): Swap {
  requireShape(
    swap,
    SWAP,
    'a move as text, or with a from and a to whose row and column are whole numbers',
    'invalid-move',
  );
  return swap;
}

const FIRST_LETTER = 'a'.charCodeAt(0);

const nameOf = ({ row, column }: Position): string => `${String.fromCharCode(FIRST_LETTER + column)}${row + 1}`;

/** Names a cell as a spreadsheet does: `a1` is the top left. */
export function makePosition(position: Position): string {
  requireShape(position, POSITION, 'a row and a column that are whole numbers', 'invalid-move');
  return nameOf(position);
}

export function readPosition(text: string): Position | undefined {
  const parts = /^([a-z])([1-9]\d?)$/.exec(text.trim().toLowerCase());
  return parts ? { row: Number(parts[2]) - 1, column: parts[1].charCodeAt(0) - FIRST_LETTER } : undefined;
}

export function parsePosition(text: string): Position {
  requireMoveText(text);
  const position = readPosition(text);
  if (!position) throw new GemfallError('invalid-move', `${quote(text)} is not a cell; write one like c3`);
  return position;
}

export function makeMove(swap: Swap): string {
  const { from, to } = requireSwap(swap);
  return inReadingOrder(from, to) === 0 ? nameOf(from) : `${nameOf(from)}-${nameOf(to)}`;
}

/** Reads a move such as `c3-c4`, or a tap such as `c3`. Whether it can be played is for the game to say. */
export function parseMove(text: string): Swap {
  requireMoveText(text);
  const cells = text.split('-', 3).map(readPosition);
  const [from, to] = [cells[0], cells.at(-1)];
  if (!from || !to || cells.length > 2) {
    throw new GemfallError('invalid-move', `${quote(text)} is not a move; write one like c3-c4`);
  }
  return { from, to };
}

/** Reads moves separated by white space, commas or semicolons. */
export function parseMoves(text: string): Swap[] {
  requireMoveText(text);
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseMove);
}

export function inReadingOrder(a: Position, b: Position): number {
  return a.row - b.row || a.column - b.column;
}

export const distanceOf = (a: Position, b: Position): number => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);

/** Whether two pairs of neighbours are the same two cells, in either order. */
export const isSamePair = (a: Swap, b: Swap): boolean =>
  a.from.row + a.to.row === b.from.row + b.to.row && a.from.column + a.to.column === b.from.column + b.to.column;
