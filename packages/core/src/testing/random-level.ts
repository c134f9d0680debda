import fc from 'fast-check';
import { LETTERS } from './naive/board.js';
import type { NaiveFlow } from './naive/flow.js';
import type { NaiveLevel } from './naive/level.js';
import { drawBoard, drawLayers, drawPiece } from './random/board.js';
import { withFittings } from './random/fittings.js';
import { drawFlow } from './random/flow.js';
import { drawGoal } from './random/goals.js';
import {
  CLASSIC_MECHANICS,
  Draw,
  MECHANICS,
  type Mechanic,
  MODERN_MECHANICS,
  OBSTACLE_MECHANICS,
  type Recipe,
} from './random/recipe.js';
import { drawRules } from './random/rules.js';

export {
  CLASSIC_MECHANICS,
  MECHANICS,
  type Mechanic,
  MODERN_MECHANICS,
  OBSTACLE_MECHANICS,
  type Recipe,
} from './random/recipe.js';

export type RandomLevel = NaiveLevel & { readonly colors: number; readonly seed: number };

type Range = readonly [number, number];

export interface RecipeRanges {
  readonly side: Range;
  /** Replaces `side` for the rows. */
  readonly height?: Range;
  readonly colors?: Range;
  /** Mechanics that some of the levels have, and those that all have. */
  readonly maybe?: readonly Mechanic[];
  readonly always?: readonly Mechanic[];
}

export function recipes(ranges: RecipeRanges): fc.Arbitrary<Recipe> {
  const { side, height = side, colors = [2, 8], maybe = MECHANICS, always = [] } = ranges;
  const between = ([min, max]: Range): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
  const modern = [...MODERN_MECHANICS, ...OBSTACLE_MECHANICS].filter((mechanic) => maybe.includes(mechanic));
  const classic = CLASSIC_MECHANICS.filter((mechanic) => maybe.includes(mechanic));
  // Most levels get only a few, since the engine's and the solver's shortcuts switch off in a crowd.
  const few = fc.subarray(modern, { maxLength: Math.min(2, modern.length) });
  const fewOrMany = fc.oneof(few, few, fc.subarray(modern));
  return fc.record({
    width: between(side),
    height: between(height),
    colors: between(colors),
    mechanics: fc.tuple(fc.subarray(classic), fewOrMany).map((chosen) => [...chosen.flat(), ...always]),
    seed: between([0, 2 ** 32 - 1]),
  });
}

/** Only steps tell what a column's lower sources give, and the opening has none, so it must need no refill. */
function fillForGood(board: string[][], { exits }: NaiveFlow): void {
  for (const [row, texts] of board.entries()) {
    for (const [column, text] of texts.entries()) {
      const leaves = text === 'I' && exits.some((exit) => exit.row === row && exit.column === column);
      if (text !== '.' && !leaves) continue;
      const around = [texts[column - 1], texts[column + 1], board[row - 1]?.[column], board[row + 1]?.[column]].join();
      texts[column] = [...LETTERS].find((letter) => !around.includes(letter)) as string;
    }
  }
}

/** Level file data with no `?` on the board, the same for the same recipe. */
export function buildLevel(recipe: Recipe): RandomLevel {
  const draw = new Draw(recipe);
  const { dice } = draw;
  const board = drawBoard(draw);
  const [flowKeys, flow] = drawFlow(draw, board);
  const fedColumns = new Set(flow.sources.map(({ column }) => column));
  if (fedColumns.size < flow.sources.length && !draw.has('noRefill')) fillForGood(board, flow);
  const queue = (column: number): string[] => {
    const hasQueue = draw.has('queues') && (fedColumns.has(column) || !draw.has('sources', 'portals'));
    return Array.from({ length: hasQueue ? dice.below(12) : 0 }, () => drawPiece(draw, draw.letters));
  };
  const makesIngredients =
    draw.has('leave', 'put', 'patience') || !!flowKeys.spawners?.some(({ piece }) => piece === 'I');
  return withFittings(draw, {
    board,
    colors: recipe.colors,
    seed: recipe.seed,
    ...drawLayers(draw, board),
    ...flowKeys,
    ...(draw.has('moveLimit') && { moves: draw.has('finale') ? dice.pick([2, 5, 8, 40]) : dice.below(8) }),
    rules: drawRules(draw),
    // biome-ignore lint/suspicious/noThenProperty: the file format's key
    refill: { queues: board[0].map((_, column) => queue(column)), then: draw.has('noRefill') ? 'none' : 'random' },
    goals: Array.from({ length: draw.has('goals') ? 1 + dice.below(3) : 0 }, () => drawGoal(draw, makesIngredients)),
  });
}
