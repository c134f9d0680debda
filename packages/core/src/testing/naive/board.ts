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
  /** From the bottom up. */
  covers: readonly Layers[];
  coat: Layers | null;
  jelly: number;
  painted: boolean;
}

export type Squares = readonly (readonly Square[])[];

/** In reading order, holes included. `flat` does the same, but would take most of the tests' time. */
export const everySquare = (board: Squares): Square[] => ([] as Square[]).concat(...board);

export function drawSquares(level: Pick<NaiveLevel, 'board'> & Partial<NaiveLevel>, rules: NaiveRules): Square[][] {
  const covers = { lock: level.locks, ...level.covers } as NonNullable<NaiveLevel['covers']>;
  return level.board.map((texts, row) =>
    texts.map((text, column) => {
      const lying = (place: string): Layers[] =>
        rules.blockers
          .map((kind) => ({ kind, layers: covers[kind.name]?.[row][column] ?? 0 }))
          .filter(({ kind, layers }) => kind.place === place && layers > 0);
      const [jelly, painted] = [level.jelly?.[row][column] ?? 0, level.paint?.[row][column] === 1];
      return { row, column, text, covers: lying('cover'), coat: lying('coat')[0] ?? null, jelly, painted };
    }),
  );
}

/** The top cover of a cell, or else its coat. */
export const wrapOf = ({ covers, coat }: Square): Layers | null => covers.at(-1) ?? coat;

const isHidden = ({ covers, coat }: Square): boolean => !!coat?.kind.hides || covers.some(({ kind }) => kind.hides);

export const letterOf = (color: string | undefined): string | undefined => LETTERS[COLOR_NAMES.indexOf(color ?? '')];

/** The colour that counts in play, which a cover may hide. */
export const colorOf = (square?: Square): string | null =>
  square && LETTERS.includes(square.text[0]) && !isHidden(square) ? square.text[0] : null;

export const specialOf = (rules: NaiveRules, { text }: Pick<Square, 'text'>): NamedSpecial | undefined =>
  text === LIT_BOMB ? undefined : rules.effects.find(({ symbol }) => text.endsWith(symbol));

export const asSpecial = ({ text }: Square, { symbol, colorless }: NamedSpecial): string =>
  symbol === '*' || colorless ? symbol : text[0] + symbol;

export const countdownOf = ({ text }: Pick<Square, 'text'>): number | null =>
  text[1] === '(' ? Number(text.slice(2, -1)) : null;

/** Reads a row's symbol or name, and its layers. */
export function layersOf(rules: NaiveRules, text: string): Layers | null {
  const hasCount = text.length > 1 && '123456789'.includes(text[text.length - 1]);
  const written = hasCount ? text.slice(0, -1) : text;
  const kind = rules.blockers.find(({ symbol, name }) => (symbol ?? name) === written);
  return kind ? { kind, layers: hasCount ? Number(text.at(-1)) : 1 } : null;
}

export const textOf = ({ kind, layers }: Layers): string => `${kind.symbol ?? kind.name}${layers > 1 ? layers : ''}`;

/** A piece with its coat, as `R sugar2`. */
export const pieceText = ({ text, coat }: Pick<Square, 'text' | 'coat'>): string =>
  coat ? `${text} ${textOf(coat)}` : text;

/** The fixed or loose blocker in a cell. */
export const blockerOf = (rules: NaiveRules, { text }: Pick<Square, 'text'>): Layers | null => layersOf(rules, text);

export const topOf = (rules: NaiveRules, square: Square): Layers | null => wrapOf(square) ?? blockerOf(rules, square);

/** A special that a player can set off: one that is not passive, with nothing over it. */
export const isArmed = (rules: NaiveRules, square: Square): boolean =>
  !wrapOf(square) && !!specialOf(rules, square) && !specialOf(rules, square)?.passive;

export const firesWhenSwapped = (rules: NaiveRules, square: Square): boolean =>
  !wrapOf(square) && !!specialOf(rules, square)?.colorless;

export const isHole = (square: Square): boolean => square.text === '_';
export const isEmpty = (square: Square): boolean => square.text === '.';
export const isGemOrSpecial = ({ text }: Square): boolean => `${LETTERS}*-|+^%@`.includes(text[0]);
export const isPlainGem = (square: Square): boolean =>
  !wrapOf(square) && square.text.length === 1 && LETTERS.includes(square.text);
export const isClearable = (square: Square): boolean =>
  !wrapOf(square) && (isGemOrSpecial(square) || square.text === LIT_BOMB);
export const isFixed = (rules: NaiveRules, square: Square): boolean =>
  square.covers.length > 0 || blockerOf(rules, square)?.kind.place === 'fixed';
export const isLoose = (rules: NaiveRules, square: Square): boolean =>
  !isHole(square) && !isEmpty(square) && !isFixed(rules, square);

export const nameOf = ({ row, column }: Pick<Square, 'row' | 'column'>): string =>
  `${String.fromCharCode(97 + column)}${row + 1}`;

export const squareNamed = (board: Squares, name: string): Square =>
  board[Number(name.slice(1)) - 1][name.charCodeAt(0) - 97];

export const neighboursOf = (board: Squares, { row, column }: Square): Square[] =>
  [board[row - 1]?.[column], board[row][column - 1], board[row][column + 1], board[row + 1]?.[column]].filter(Boolean);

export function exchange(first: Square, second: Square): void {
  [first.text, first.coat, second.text, second.coat] = [second.text, second.coat, first.text, first.coat];
}
