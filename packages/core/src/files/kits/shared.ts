import type { LevelFile } from '../../level/make-level.js';

export type Warn = (message: string) => void;

export type GoalData = NonNullable<LevelFile['goals']>[number];

/** What stands in one cell of a kit's board. */
export interface Square {
  readonly cell: string;
  readonly jelly: number;
  readonly lock: number;
}

/** The kits have spreading blockers, but no propellers and no taps. */
export const KIT_RULES: LevelFile['rules'] = { preset: 'modern', tapToFire: false, shapes: { square: null } };

export const timeFault = (key: string): Error =>
  new Error(`${key}: this level has a time limit, which Gemfall cannot hold; it counts moves`);

export function gridsOf(squares: readonly (readonly Square[])[]): Pick<LevelFile, 'board' | 'jelly' | 'locks'> {
  const layer = (key: 'jelly' | 'lock'): string[] | undefined =>
    squares.flat().some((square) => square[key])
      ? squares.map((row) => row.map((square) => square[key]).join(''))
      : undefined;
  return {
    board: squares.map((row) => row.map(({ cell }) => cell).join(' ')),
    jelly: layer('jelly'),
    locks: layer('lock'),
  };
}

export const squaresOf = ({ board, jelly, locks }: LevelFile): Square[][] =>
  board.map((cells, row) =>
    cells
      .split(' ')
      .map((cell, at) => ({ cell, jelly: Number(jelly?.[row][at] ?? 0), lock: Number(locks?.[row][at] ?? 0) })),
  );

const inOrder = (stars: readonly number[]): number[] => [...stars].sort((a, b) => a - b);

/** The kits' editors let a later star cost less than an earlier one. */
export function risingStars(stars: readonly number[], warn: Warn): number[] {
  const rising = inOrder(stars);
  if (`${rising}` !== `${stars}`) warn(`the stars ${stars.join(', ')} do not rise, and were put in order`);
  return rising;
}

/** Stars that have not changed keep the order that they had in `old`. */
export function threeStars({ stars = [] }: LevelFile, old: readonly number[] = []): readonly number[] {
  if (stars.length !== 3) throw new Error(`the kit needs three stars, and this level has ${stars.length}`);
  return `${inOrder(old)}` === `${stars}` ? old : stars;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** `total` in the shares that `old` has. */
export function sharedOut(total: number, old: readonly number[]): number[] {
  const upTo = (end: number): number => Math.round((total * sum(old.slice(0, end))) / (sum(old) || 1));
  return old.map((_, at) => (at === old.length - 1 ? total : upTo(at + 1)) - upTo(at));
}
