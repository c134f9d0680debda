import { Dice } from '../dice.js';
import { LETTERS } from '../naive/board.js';

export const CLASSIC_MECHANICS = [
  'holes',
  'gaps',
  'drawnSpecials',
  'crates',
  'stones',
  'locks',
  'jelly',
  'ingredients',
  'queues',
  'noRefill',
  'specials',
  'diagonalSlide',
  'swapIntoEmpty',
  'freeSwaps',
  'shuffle',
  'smallCap',
  'otherMinRun',
  'moveLimit',
  'goals',
] as const;

export const MODERN_MECHANICS = [
  'moss',
  'nests',
  'barrels',
  'shields',
  'ice',
  'ownBlockers',
  'countdowns',
  'paint',
  'sources',
  'exits',
  'portals',
  'walls',
  'holesStopFalls',
  'belts',
  'spawners',
  'propellers',
  'ownSeekers',
  'laserAcross',
  'doubleBombs',
  'tapToFire',
  'rainbowHitsBeside',
  'blastsHitBareJelly',
  'finale',
  'countedGoals',
] as const;

/** Each adds rows, or gives keys to the rows that the others add. */
export const OBSTACLE_MECHANICS = [
  'powerups',
  'colorless',
  'passives',
  'carries',
  'stacks',
  'coats',
  'edges',
  'groups',
  'endless',
  'opensBy',
  'patience',
  'leave',
  'put',
  'fire',
] as const;

export type Mechanic = (typeof CLASSIC_MECHANICS | typeof MODERN_MECHANICS | typeof OBSTACLE_MECHANICS)[number];
export const MECHANICS: readonly Mechanic[] = [...CLASSIC_MECHANICS, ...MODERN_MECHANICS, ...OBSTACLE_MECHANICS];

/** Small enough to read in a failure, and it shrinks towards a small board with few mechanics. */
export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly colors: number;
  readonly mechanics: readonly Mechanic[];
  readonly seed: number;
}

/** A recipe and the dice that turn it into a level. */
export class Draw {
  readonly recipe: Recipe;
  readonly dice: Dice;
  readonly letters: readonly string[];
  readonly minRun: number;
  /** Scales how often anything but a plain gem is drawn, so that boards range from sparse to crowded. */
  private readonly crowding: number;

  constructor(recipe: Recipe) {
    this.recipe = recipe;
    this.dice = new Dice(recipe.seed);
    this.letters = [...LETTERS.slice(0, recipe.colors)];
    this.minRun = this.has('otherMinRun') ? this.dice.pick([2, 4, 5]) : 3;
    this.crowding = this.dice.pick([0.3, 1, 2]);
  }

  /** Whether the recipe has any of these. */
  has(...mechanics: Mechanic[]): boolean {
    return mechanics.some((mechanic) => this.recipe.mechanics.includes(mechanic));
  }

  sometimes(mechanic: Mechanic, probability: number): boolean {
    return this.has(mechanic) && this.dice.chance(probability * this.crowding);
  }

  /** A special as a level draws it. `color` is a letter or `?`. */
  special(color: string, symbol: string): string {
    return `*@${this.has('powerups') ? '-|+^' : ''}`.includes(symbol) ? symbol : color + symbol;
  }

  /** The items of those entries whose mechanic the recipe has. */
  offered<Item>(items: Partial<Record<Mechanic, readonly Item[]>>): Item[] {
    return Object.entries(items).flatMap(([mechanic, some]) => (this.has(mechanic as Mechanic) ? some : []));
  }

  /** Up to `count` different items, in a random order. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    return Array.from({ length: Math.min(count, rest.length) }, () => rest.splice(this.dice.below(rest.length), 1)[0]);
  }
}
