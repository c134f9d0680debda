// Every mark is a character as well as a colour, so the board reads the same without colour.
import { type Cell, type Color, type Level, makePosition, type Position } from '@gemfall/core';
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

export function inkPiece({ rules }: Level, text: string, { piece, blocker }: Pick<Cell, 'piece' | 'blocker'>): string {
  const name = (piece?.blocker ?? blocker)?.name;
  if (!piece && !name) return colors.dim(text);
  const color = name ? rules.blockers[name].color : piece?.color;
  const inked = color ? INKS[color](text) : text;
  return name || (piece?.kind === 'gem' && piece.countdown === undefined) ? inked : colors.bold(inked);
}

/** The first cover of the table is `#`. Each other takes the first letter of its name that is still free. */
export function coverMarks({ rules }: Level): Map<string, string> {
  const marks = new Map<string, string>();
  for (const [name, { place }] of Object.entries(rules.blockers)) {
    if (place !== 'cover') continue;
    const wanted = marks.size === 0 ? '#' : `${name.toLowerCase().replace(/[^a-z]/g, '')}abcdefghijklmnopq`;
    marks.set(name, [...wanted].find((mark) => ![...marks.values()].includes(mark)) as string);
  }
  return marks;
}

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
