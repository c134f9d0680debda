// The kinds of level that both line kits have.
import type { LevelFile } from '../../level/make-level.js';
import { COLORS, type Color } from '../../level/tile.js';
import { type Header, numbersOf } from './line-file.js';
import { type GoalData, sharedOut, sum, threeStars, type Warn } from './shared.js';

type Aims = Pick<LevelFile, 'goals' | 'spawners'>;

/** One kind of level. `write` gives the lines for these goals, or undefined if they are of another kind. */
export interface Mode {
  read(header: Header, warn: Warn): Aims;
  write(goals: readonly GoalData[], level: LevelFile, old: Header): Header | undefined;
}

export const isOnly = (goals: readonly GoalData[], type: string): boolean =>
  goals.length === 1 && goals[0].type === type;

/** The goal is the star that `line` names, or the first. So that star follows the goal, and the others make way. */
export const scoreMode = (line?: string): Mode => ({
  read(header): Aims {
    const [star = 1] = header[line ?? ''] ?? [];
    if (star < 1 || star > 3) throw new Error(`${line}: expected 1 to 3, not ${star}`);
    return { goals: [{ type: 'score', count: numbersOf(header, 'STARS', 3)[star - 1] }] };
  },
  write(goals, level, old): Header | undefined {
    if (!isOnly(goals, 'score')) return undefined;
    const count = goals[0].count as number;
    const chosen = line !== undefined && !old.MODE && Math.max(1, threeStars(level).indexOf(count) + 1);
    const place = (chosen || (old[line ?? '']?.[0] ?? 1)) - 1;
    const fit = (star: number, at: number): number =>
      at === place ? count : Math[at < place ? 'min' : 'max'](star, count);
    const stars = threeStars(level, old.STARS);
    return { STARS: stars[place] === count ? stars : stars.map(fit), ...(chosen && { [line]: [chosen] }) };
  },
});

export const jellyMode: Mode = {
  read: () => ({ goals: [{ type: 'jelly' }] }),
  write: (goals) => (isOnly(goals, 'jelly') ? {} : undefined),
};

/** `first` is the number of the first colour. A kit with a fixed number of `places` fills the rest with zeros. */
export function collectMode(first: number, places?: number): Mode {
  const read = (header: Header): Aims => {
    const items = numbersOf(header, 'COLLECT ITEMS');
    const goals = numbersOf(header, 'COLLECT COUNT').map((count, at) => ({
      type: 'collect',
      color: COLORS[items[at] - first],
      count,
    }));
    const lost = goals.find(({ color, count }) => count > 0 && !color);
    if (lost) throw new Error(`COLLECT ITEMS: no colour is named for the count of ${lost.count}`);
    return { goals: goals.filter(({ count }) => count > 0) };
  };
  const write: Mode['write'] = (goals, _, old) => {
    if (goals.length === 0 || goals.some(({ type }) => type !== 'collect')) return undefined;
    const items = goals.map(({ color }) => COLORS.indexOf(color as Color) + first);
    const isSameColors =
      old.MODE && `${read(old).goals?.map(({ color }) => color)}` === `${goals.map(({ color }) => color)}`;
    const counts = goals.map(({ count }) => count as number);
    if (isSameColors)
      return { 'COLLECT COUNT': old['COLLECT COUNT']?.map((count) => (count > 0 ? (counts.shift() ?? 0) : count)) };
    const filled = (numbers: number[]): number[] =>
      Array.from({ length: places ?? numbers.length }, (_, at) => numbers[at] ?? 0);
    return { 'COLLECT COUNT': filled(counts), 'COLLECT ITEMS': filled(items) };
  };
  return { read, write };
}

/** The kits drop ingredients in at random. Here one is always on the board, and another comes every fifth move. */
export const ingredientMode = (items: readonly number[]): Mode => ({
  read: (header) => ({
    goals: [{ type: 'ingredients', count: sum(numbersOf(header, 'COLLECT COUNT')) }],
    spawners: [{ piece: 'I', every: 5, min: 1, max: 3 }],
  }),
  write(goals, _, old): Header | undefined {
    if (!isOnly(goals, 'ingredients')) return undefined;
    const counts = old['COLLECT COUNT']?.some(Boolean) ? old['COLLECT COUNT'] : undefined;
    const shares = sharedOut(goals[0].count as number, counts ?? items.map(() => 1));
    return { 'COLLECT COUNT': shares, ...(!counts && { 'COLLECT ITEMS': items }) };
  },
});
