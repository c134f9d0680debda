// The naive engine restates the rules as plainly as it can and shares no code with the engine it checks.
import type { NaiveLevel } from './level.js';
import type { NaiveRules, NamedBlocker, NamedSpecial } from './rules.js';

export const LETTERS = 'RBGYPOWC';
export const COLOR_NAMES = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'cyan'];
export const LIT_BOMB = '!';

export interface Layers {
  readonly kind: NamedBlocker;
  readonly layers: number;
}

export interface Square {
  readonly row: number;
  readonly column: number;
  /** As a level file spells it: `R`, `G+`, `B(9)`, `X2`, `.` and so on. */
  text: string;
  cover: Layers | null;
  jelly: number;
  painted: boolean;
}

export type Squares = readonly (readonly Square[])[];

/** In reading order, holes included. `flat` does the same, but would take most of the tests' time. */
export const everySquare = (board: Squares): Square[] => ([] as Square[]).concat(...board);

export function drawSquares(level: Pick<NaiveLevel, 'board'> & Partial<NaiveLevel>, rules: NaiveRules): Square[][] {
  const covers = { lock: level.locks, ...level.covers } as NonNullable<NaiveLevel['covers']>;
  return level.board.map((texts, row) =>
    texts.map((text, column) => ({
      row,
      column,
      text,
      cover:
        rules.blockers
          .map((kind) => ({ kind, layers: covers[kind.name]?.[row][column] ?? 0 }))
          .find(({ layers }) => layers > 0) ?? null,
      jelly: level.jelly?.[row][column] ?? 0,
      painted: level.paint?.[row][column] === 1,
    })),
  );
}

export const letterOf = (color: string | undefined): string | undefined => LETTERS[COLOR_NAMES.indexOf(color ?? '')];

/** The colour that counts in play, which a cover may hide. */
export const colorOf = (square?: Square): string | null =>
  square && LETTERS.includes(square.text[0]) && !square.cover?.kind.hides ? square.text[0] : null;

export const specialOf = (rules: NaiveRules, { text }: Pick<Square, 'text'>): NamedSpecial | undefined =>
  text === LIT_BOMB ? undefined : rules.effects.find(({ symbol }) => text.endsWith(symbol));

export const asSpecial = ({ text }: Square, { symbol }: NamedSpecial): string =>
  symbol === '*' ? symbol : text[0] + symbol;

export const countdownOf = ({ text }: Pick<Square, 'text'>): number | null =>
  text[1] === '(' ? Number(text.slice(2, -1)) : null;

/** The fixed or loose blocker in a cell. */
export function blockerOf(rules: NaiveRules, { text }: Pick<Square, 'text'>): Layers | null {
  const kind = rules.blockers.find(({ symbol }) => symbol === text[0]);
  return kind ? { kind, layers: Number(text[1] ?? 1) } : null;
}

export const isHole = (square: Square): boolean => square.text === '_';
export const isEmpty = (square: Square): boolean => square.text === '.';
export const isGemOrSpecial = ({ text }: Square): boolean => `${LETTERS}*`.includes(text[0]);
export const isPlainGem = ({ text, cover }: Square): boolean => !cover && text.length === 1 && LETTERS.includes(text);
export const isClearable = (square: Square): boolean =>
  !square.cover && (isGemOrSpecial(square) || square.text === LIT_BOMB);
export const isFixed = (rules: NaiveRules, square: Square): boolean =>
  square.cover !== null || blockerOf(rules, square)?.kind.place === 'fixed';
export const isLoose = (rules: NaiveRules, square: Square): boolean =>
  !isHole(square) && !isEmpty(square) && !isFixed(rules, square);

export const nameOf = ({ row, column }: Pick<Square, 'row' | 'column'>): string =>
  `${String.fromCharCode(97 + column)}${row + 1}`;

export const squareNamed = (board: Squares, name: string): Square =>
  board[Number(name.slice(1)) - 1][name.charCodeAt(0) - 97];

export const neighboursOf = (board: Squares, { row, column }: Square): Square[] =>
  [board[row - 1]?.[column], board[row][column - 1], board[row][column + 1], board[row + 1]?.[column]].filter(Boolean);

export function exchange(first: Square, second: Square): void {
  [first.text, second.text] = [second.text, first.text];
}
