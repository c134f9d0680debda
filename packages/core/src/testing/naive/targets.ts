import { countdownOf, everySquare, isClearable, letterOf, type Square, specialOf, topOf } from './board.js';
import { blockerOfGoal, goalsLeft } from './goals.js';
import type { NaiveGoal } from './level.js';
import { blastTakesJelly, brokenByBlast, type Reach } from './reach.js';
import type { World } from './world.js';

function countsToward(world: World, goal: NaiveGoal, square: Square): boolean {
  if (goal.type === 'collect') return isClearable(square) && square.text[0] === letterOf(goal.color);
  if (goal.type === 'defuse') return isClearable(square) && countdownOf(square) !== null;
  if (goal.type === 'jelly') return blastTakesJelly(world, square);
  return blockerOfGoal(goal) !== undefined && blockerOfGoal(goal) === brokenByBlast(world, square);
}

/** The cells among which a seeker picks. */
export function targetsOf(world: World, reach: Reach, spares?: string): Square[] {
  const { rules } = world;
  const left = goalsLeft(world);
  const unmet = world.level.goals.filter((_, index) => left[index] > 0);
  const isSpared = (square: Square): boolean =>
    spares !== undefined && (topOf(rules, square)?.kind ?? specialOf(rules, square))?.name === spares;
  const open = everySquare(world.board).filter(
    (square) => !reach.isHit(square) && !reach.breaks(square) && !isSpared(square),
  );
  const groups = [
    open.filter((square) => unmet.some((goal) => countsToward(world, goal, square))),
    open.filter((square) => brokenByBlast(world, square) && !topOf(rules, square)?.kind.endless),
    open.filter(isClearable),
  ];
  return groups.find(({ length }) => length > 0) ?? [];
}
