// The naive engine restates the rules as plainly as it can and shares no code with the kernel it checks.

export const LETTERS = 'RBGYPOWC';
export const COLOR_NAMES = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'cyan'];

export interface Square {
  readonly row: number;
  readonly column: number;
  /** As a level file spells it: `R`, `G+`, `X2`, `.` and so on. */
  text: string;
  locked: boolean;
  jelly: number;
}

export type Squares = readonly (readonly Square[])[];

export const colorOf = (square?: Square): string | null =>
  square && LETTERS.includes(square.text[0]) ? square.text[0] : null;

/** `-`, `|`, `+` or `*`; empty for anything but a special. */
export const powerOf = ({ text }: Square): string => ('-|+*'.includes(text.slice(-1)) ? text.slice(-1) : '');

export const isGemOrSpecial = (square: Square): boolean => colorOf(square) !== null || square.text === '*';
export const isEmpty = (square: Square): boolean => square.text === '.';
export const crateLayers = ({ text }: Square): number => (text[0] === 'X' ? Number(text[1] ?? 1) : 0);
export const isFixed = (square: Square): boolean => square.locked || square.text === 'S' || crateLayers(square) > 0;
export const isLoose = (square: Square): boolean => !square.locked && (isGemOrSpecial(square) || square.text === 'I');
export const isLoosePlainGem = (square: Square): boolean => !square.locked && square.text === colorOf(square);

export const nameOf = ({ row, column }: Square): string => `${String.fromCharCode(97 + column)}${row + 1}`;

export function exchange(first: Square, second: Square): void {
  [first.text, second.text] = [second.text, first.text];
}

/** A column's cells from the bottom up, without its holes. */
export const columnOf = (board: Squares, column: number): Square[] =>
  board
    .map((row) => row[column])
    .filter((square) => square.text !== '_')
    .reverse();
