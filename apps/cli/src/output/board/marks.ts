// Every mark is a character as well as a colour, so the board reads the same without colour.
import {
  blockersHeld,
  type Cell,
  type Color,
  type Level,
  makePosition,
  type Obstacle,
  type Position,
} from '@gemfall/core';
import { colors } from '../colors.js';

type Ink = (text: string) => string;

const INKS: Record<Color, Ink> = {
  red: colors.redBright,
  blue: colors.blueBright,
  green: colors.greenBright,
  yellow: colors.yellowBright,
  purple: colors.magentaBright,
  orange: (text) => (colors.isColorSupported ? `\x1b[38;5;208m${text}\x1b[39m` : text),
  white: (text) => text,
  cyan: colors.cyanBright,
};

export const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
export const PAINT = '°';
export const SOURCE = '▼';
export const EXIT = '▽';
export const WALL_BESIDE = '┃';
export const WALL_BELOW = '━';
export const EDGE_BESIDE = '┆';
export const EDGE_BELOW = '┄';

export function inkPiece({ rules }: Level, text: string, { piece, blocker }: Pick<Cell, 'piece' | 'blocker'>): string {
  const name = (piece?.blocker ?? blocker)?.name;
  if (!piece && !name) return colors.dim(text);
  const color = name ? rules.blockers[name].color : piece?.color;
  const inked = color ? INKS[color](text) : text;
  return name || (piece?.kind === 'gem' && piece.countdown === undefined) ? inked : colors.bold(inked);
}

/** A name's first letters, or failing that others of them, until they are not taken. */
function shortened(name: string, length: number, taken: readonly string[]): string {
  const letters = name.toLowerCase().replace(/[^a-z]/g, '');
  const start = letters.slice(0, length - 1);
  const choices = [
    ...letters.slice(length - 1),
    ...(letters.length < length ? [''] : []),
    ...'abcdefghijklmnopqrstuvwxyz',
  ];
  return choices.map((last) => start + last).find((mark) => !taken.includes(mark)) as string;
}

/** How each row that a level can hold is drawn: by its symbol or three letters in a cell, and by one letter elsewhere. */
export function rowMarks(level: Level): Map<string, string> {
  const marks = new Map<string, string>();
  for (const name of blockersHeld(level)) {
    const { symbol, place } = level.rules.blockers[name];
    const length = place === 'fixed' || place === 'loose' ? 3 : 1;
    marks.set(name, symbol ?? (name === 'lock' ? '#' : shortened(name, length, [...marks.values()])));
  }
  return marks;
}

/** A group's number, from 1, raised. */
export const groupMark = (index: number): string =>
  String(index + 1).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);

export const markOf = (marks: ReadonlyMap<string, string>, { name, layers, group }: Obstacle): string =>
  `${marks.get(name)}${group ? groupMark(group.index) : layers > 1 ? layers : ''}`;

const ARROWS: Record<string, string> = { '0,1': '→', '0,-1': '←', '1,0': '↓', '-1,0': '↑' };
export const BELT_JUMP = '↻';

/** For each cell of a belt, by name, the way to the next. */
export function beltArrows({ belts }: Level): Map<string, string> {
  const arrow = (from: Position, to: Position): string =>
    ARROWS[`${to.row - from.row},${to.column - from.column}`] ?? BELT_JUMP;
  return new Map(
    belts.flatMap((cells) =>
      cells.map((at, index) => [makePosition(at), arrow(at, cells[(index + 1) % cells.length])]),
    ),
  );
}
