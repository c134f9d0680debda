import { COLOR_NAMES } from '../naive/board.js';
import type { NaiveGoal } from '../naive/level.js';
import { everyRow, ownSpecials } from './obstacles.js';
import type { Draw } from './recipe.js';

export function drawGoal(draw: Draw, makesIngredients: boolean): NaiveGoal {
  const { dice, recipe } = draw;
  const color = COLOR_NAMES[dice.below(recipe.colors)];
  const counted = (goal: NaiveGoal): NaiveGoal => ({ ...goal, count: 1 + dice.below(recipe.width) });
  const eitherWay = (goal: NaiveGoal): NaiveGoal[] => [goal, draw.has('countedGoals') ? counted(goal) : goal];
  const breaking = (...blockers: string[]): NaiveGoal[] =>
    blockers.flatMap((blocker) => eitherWay({ type: 'break', blocker }));
  const special = (): string =>
    dice.pick([
      'laser',
      'rowLaser',
      'bomb',
      'rainbow',
      ...draw.offered({ propellers: ['propeller'] }),
      ...ownSpecials(draw),
    ]);
  return dice.pick<NaiveGoal>([
    { type: 'collect', color, count: dice.below(recipe.width * 4) },
    { type: 'score', count: dice.below(recipe.width * 200) },
    { type: 'clear', color },
    { type: 'clear' },
    ...draw.offered<NaiveGoal>({
      jelly: eitherWay({ type: 'jelly' }),
      crates: eitherWay({ type: 'crates' }),
      ingredients: makesIngredients ? [] : eitherWay({ type: 'ingredients' }),
    }),
    ...(makesIngredients ? [counted({ type: 'ingredients' })] : []),
    ...draw
      .offered({
        moss: ['moss'],
        nests: ['moss'],
        barrels: ['barrel'],
        shields: ['shield'],
        ice: ['ice'],
        ownBlockers: ['fog', 'redBox', 'slime'],
      })
      .flatMap((name) => breaking(name)),
    ...everyRow(draw)
      .flatMap((blocker) => [
        { type: 'break', blocker },
        { type: 'destroy', blocker },
      ])
      .map((goal) => (dice.chance(0.5) ? counted(goal) : goal)),
    ...draw.offered({ put: [{ type: 'jelly' }, { type: 'paint' }] }),
    ...(draw.has('countdowns') ? [counted({ type: 'defuse' })] : []),
    ...draw.offered({ paint: [{ type: 'paint' }, { type: 'paint' }] }),
    ...(draw.has('countedGoals')
      ? [
          counted({ type: 'fire', special: special() }),
          { type: 'combo', pair: [special(), special()] as const, count: 1 },
          ...breaking('lock'),
        ]
      : []),
  ]);
}
