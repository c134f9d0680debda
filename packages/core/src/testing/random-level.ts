import fc from 'fast-check';
import { Dice } from './dice.js';
import { COLOR_NAMES, LETTERS } from './naive/board.js';
import type { NaiveGoal, NaiveLevel } from './naive/game.js';

export const MECHANICS = [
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
export type Mechanic = (typeof MECHANICS)[number];

/** Small enough to read in a failure, and it shrinks towards a small board with few mechanics. */
export interface Recipe {
  readonly width: number;
  readonly height: number;
  readonly colors: number;
  readonly mechanics: readonly Mechanic[];
  readonly seed: number;
}

export type RandomLevel = NaiveLevel & { readonly colors: number; readonly seed: number };

export interface RecipeRanges {
  readonly side: readonly [number, number];
  readonly colors?: readonly [number, number];
  /** Mechanics that some of the levels have, and those that all have. */
  readonly maybe?: readonly Mechanic[];
  readonly always?: readonly Mechanic[];
}

export function recipes({ side, colors = [2, 8], maybe = MECHANICS, always = [] }: RecipeRanges): fc.Arbitrary<Recipe> {
  const between = ([min, max]: readonly [number, number]): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
  return fc.record({
    width: between(side),
    height: between(side),
    colors: between(colors),
    mechanics: fc.subarray([...maybe]).map((chosen) => [...chosen, ...always]),
    seed: between([0, 2 ** 32 - 1]),
  });
}

class LevelBuilder {
  private readonly recipe: Recipe;
  private readonly dice: Dice;
  private readonly letters: string[];
  private readonly minRun: number;
  /** Scales how often anything but a plain gem is drawn, so that boards range from sparse to crowded. */
  private readonly crowding: number;

  constructor(recipe: Recipe) {
    this.recipe = recipe;
    this.dice = new Dice(recipe.seed);
    this.letters = [...LETTERS.slice(0, recipe.colors)];
    this.minRun = this.has('otherMinRun') ? this.dice.pick([2, 4, 5]) : 3;
    this.crowding = this.dice.pick([0.3, 1, 2]);
  }

  build(): RandomLevel {
    const { dice, recipe } = this;
    const board = this.drawBoard();
    const layer = (amountOf: (text: string) => number): number[][] => board.map((row) => row.map(amountOf));
    const queue = (): string[] =>
      Array.from({ length: this.has('queues') ? dice.below(12) : 0 }, () => this.drawPiece(this.letters));
    return {
      board,
      colors: recipe.colors,
      seed: recipe.seed,
      ...(this.has('jelly') && {
        jelly: layer((text) => (text === '_' ? 0 : dice.pick([0, 0, 0, 0, 1, 1, 2, dice.below(10)]))),
      }),
      ...(this.has('locks') && {
        locks: layer((text) => Number(`${LETTERS}*`.includes(text[0]) && this.sometimes('locks', 0.1))),
      }),
      ...(this.has('moveLimit') && { moves: dice.below(8) }),
      rules: {
        specials: this.has('specials'),
        diagonalSlide: this.has('diagonalSlide'),
        swapIntoEmpty: this.has('swapIntoEmpty'),
        freeSwaps: this.has('freeSwaps'),
        shuffle: this.has('shuffle'),
        minRun: this.minRun,
        maxCascades: this.has('smallCap') ? 1 + dice.below(3) : 12,
      },
      // biome-ignore lint/suspicious/noThenProperty: the file format's key
      refill: { queues: board[0].map(queue), then: this.has('noRefill') ? 'none' : 'random' },
      goals: Array.from({ length: this.has('goals') ? 1 + dice.below(3) : 0 }, () => this.drawGoal()),
    };
  }

  private has(mechanic: Mechanic): boolean {
    return this.recipe.mechanics.includes(mechanic);
  }

  private sometimes(mechanic: Mechanic, probability: number): boolean {
    return this.has(mechanic) && this.dice.chance(probability * this.crowding);
  }

  private drawPiece(letters: readonly string[]): string {
    if (this.sometimes('ingredients', 0.06)) return 'I';
    const power = this.sometimes('drawnSpecials', 0.12) ? this.dice.pick('-|++**') : '';
    return power === '*' ? power : this.dice.pick(letters) + power;
  }

  private drawCell(letters: readonly string[]): string {
    if (this.sometimes('holes', 0.1)) return '_';
    if (this.sometimes('gaps', 0.08)) return '.';
    if (this.sometimes('stones', 0.05)) return 'S';
    if (this.sometimes('crates', 0.08)) return this.dice.pick(['X', 'X', 'X2', `X${2 + this.dice.below(8)}`]);
    return this.drawPiece(letters);
  }

  /** Only a level without layers, crates or specials may be drawn with runs. */
  private drawBoard(): string[][] {
    const { width, height } = this.recipe;
    const isDelicate = (['drawnSpecials', 'crates', 'locks', 'jelly'] as const).some((mechanic) => this.has(mechanic));
    const allowsRuns = !isDelicate && this.dice.chance(0.2);
    const board: string[][] = Array.from({ length: height }, () => []);
    const steps = Array.from({ length: this.minRun - 1 }, (_, index) => index + 1);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const endsRun = (letter: string): boolean =>
          steps.every((step) => board[row][column - step]?.[0] === letter) ||
          steps.every((step) => board[row - step]?.[column][0] === letter);
        const letters = this.letters.filter((letter) => allowsRuns || !endsRun(letter));
        const spare = [...LETTERS].filter((letter) => !endsRun(letter));
        board[row].push(this.drawCell(letters.length > 0 ? letters : spare));
      }
    }
    return board;
  }

  private drawGoal(): NaiveGoal {
    const { dice } = this;
    const color = COLOR_NAMES[dice.below(this.recipe.colors)];
    return dice.pick<NaiveGoal>([
      { type: 'collect', color, count: dice.below(this.recipe.width * 4) },
      { type: 'score', count: dice.below(this.recipe.width * 200) },
      { type: 'clear', color },
      { type: 'clear' },
      ...(['jelly', 'crates', 'ingredients'] as const)
        .filter((type) => this.has(type))
        .flatMap((type) => [{ type }, { type }]),
    ]);
  }
}

/** Level file data with no `?`, the same for the same recipe. */
export const buildLevel = (recipe: Recipe): RandomLevel => new LevelBuilder(recipe).build();
