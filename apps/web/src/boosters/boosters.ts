import { isBooster, parseAction } from '@gemfall/core';

/** In the order in which stars earn them, over and over. */
const BOOSTER_NAMES = ['hammer', 'swap', 'moves', 'shuffle', 'rainbow'] as const;
export type BoosterName = (typeof BOOSTER_NAMES)[number];
export type BoosterCounts = Readonly<Record<BoosterName, number>>;

export const STARS_FOR_A_BOOSTER = 3;
export const MORE_MOVES = 'moves+5';
export const STARTING_RAINBOW = 'rainbow@any';

export const BOOSTERS: Readonly<Record<BoosterName, { readonly label: string; readonly does: string }>> = {
  hammer: { label: 'Hammer', does: 'Smashes one cell, and costs no move.' },
  swap: { label: 'Free swap', does: 'Swaps two neighbours, match or not.' },
  moves: { label: 'Five more moves', does: 'Offered when you run out.' },
  shuffle: { label: 'Shuffle', does: 'Mixes the gems, and costs no move.' },
  rainbow: { label: 'Starting rainbow', does: 'Offered before a level begins.' },
};

export const countEach = (count: (name: BoosterName) => number): BoosterCounts =>
  Object.fromEntries(BOOSTER_NAMES.map((name) => [name, count(name)])) as BoosterCounts;

/** The boosters earned in going from one number of stars to another, in order. */
export function earnedBetween(starsBefore: number, stars: number): BoosterName[] {
  const [first, end] = [starsBefore, stars].map((count) => Math.floor(count / STARS_FOR_A_BOOSTER));
  return Array.from({ length: end - first }, (_, index) => BOOSTER_NAMES[(first + index) % BOOSTER_NAMES.length]);
}

const NAMES_BY_TYPE = { hit: 'hammer', free: 'swap', moves: 'moves', shuffle: 'shuffle', special: 'rainbow' } as const;

/** The boosters among a game's actions. */
export const boostersIn = (actions: readonly string[]): BoosterName[] =>
  actions
    // A game may be 20,000 actions long, and only a booster has one of these in it.
    .filter((text) => /[@+]|shuffle/.test(text))
    .map((text) => parseAction(text))
    .flatMap((action) => (isBooster(action) ? NAMES_BY_TYPE[action.type] : []));

export const movesPlayed = ({ moves }: { moves: readonly string[] }): number => moves.length - boostersIn(moves).length;

export const tally = (names: readonly BoosterName[]): BoosterCounts =>
  countEach((name) => names.filter((other) => other === name).length);
