import { countdownOf, everySquare, isGemOrSpecial, isHole, letterOf, specialOf } from './board.js';
import type { NaiveGoal } from './level.js';
import { answersTo, isPair } from './rules.js';
import { everyThing, openerOf, type Thing, thingsIn } from './things.js';
import type { World } from './world.js';

const sum = <Item>(items: readonly Item[], amountOf: (item: Item) => number | boolean): number =>
  items.reduce((total, item) => total + Number(amountOf(item)), 0);

/** The blocker that a goal counts, if any. */
export const blockerOfGoal = ({ type, blocker }: NaiveGoal): string | undefined =>
  type === 'crates' ? 'crate' : blocker;

/** All that a goal with a count has gained in the game so far. */
export function gainOf(world: World, goal: NaiveGoal): number {
  const { rules, cleared } = world;
  switch (goal.type) {
    case 'collect':
      return sum(cleared, (text) => text[0] === letterOf(goal.color));
    case 'score':
      return world.score;
    case 'fire':
      return sum(cleared, (text) => answersTo(specialOf(rules, { text }), goal.special));
    case 'defuse':
      return sum(cleared, (text) => countdownOf({ text }) !== null);
    case 'combo':
      return sum(world.swappedPairs, ([first, second]) => isPair(goal.pair ?? [], first, second));
    case 'ingredients':
      return world.delivered;
    case 'destroy':
      return sum(world.destroyed, (name) => name === goal.blocker);
    default:
      return sum(world.broken, (name) => name === (blockerOfGoal(goal) ?? 'jelly'));
  }
}

const canGo = (thing: Thing): boolean => !thing.kind.endless && (thing.kind.hitBy.length > 0 || !!openerOf(thing));

function leftOf(world: World, goal: NaiveGoal): number {
  if (goal.count !== undefined) return goal.count - gainOf(world, goal);
  const letter = letterOf(goal.color);
  const squares = everySquare(world.board).filter((square) => !isHole(square));
  switch (goal.type) {
    case 'jelly':
      return sum(squares, ({ jelly }) => jelly);
    case 'crates':
    case 'break':
      return sum(everyThing(world), ({ kind, layers }) => kind.name === blockerOfGoal(goal) && layers);
    case 'destroy':
      return sum(everyThing(world), ({ kind }) => kind.name === goal.blocker);
    case 'ingredients': {
      const queued = world.level.refill.queues.flatMap((queue, column) => queue.slice(world.supplied[column]));
      return sum([...squares.map(({ text }) => text), ...queued], (text) => text === 'I');
    }
    case 'paint':
      return sum(squares, (square) => !square.painted && thingsIn(world, square).every(canGo));
    default:
      return sum(squares, (square) => (letter ? square.text[0] === letter : isGemOrSpecial(square)));
  }
}

export const goalsLeft = (world: World): number[] => world.level.goals.map((goal) => Math.max(0, leftOf(world, goal)));

export const allGoalsMet = (world: World): boolean =>
  world.level.goals.length > 0 && goalsLeft(world).every((left) => left === 0);
