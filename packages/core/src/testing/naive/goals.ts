import {
  blockerOf,
  countdownOf,
  everySquare,
  isGemOrSpecial,
  isHole,
  type Layers,
  letterOf,
  type Square,
  specialOf,
} from './board.js';
import type { NaiveGoal } from './level.js';
import { answersTo, isPair } from './rules.js';
import type { World } from './world.js';

const sum = <Item>(items: readonly Item[], amountOf: (item: Item) => number | boolean): number =>
  items.reduce((total, item) => total + Number(amountOf(item)), 0);

/** The blocker whose layers a goal counts, if any. */
export const blockerOfGoal = ({ type, blocker }: NaiveGoal): string | undefined =>
  type === 'crates' ? 'crate' : blocker;

function leftOf(world: World, goal: NaiveGoal): number {
  const { rules, cleared } = world;
  const { type, count } = goal;
  const letter = letterOf(goal.color);
  const squares = everySquare(world.board).filter((square) => !isHole(square));
  const blockersIn = (square: Square): Layers[] =>
    [square.cover, blockerOf(rules, square)].filter((one) => one !== null);
  const short = (done: number): number => (count as number) - done;
  const layersTaken = (name?: string): number => sum(world.broken, (each) => each === name);
  switch (type) {
    case 'collect':
      return short(sum(cleared, (text) => text[0] === letter));
    case 'score':
      return short(world.score);
    case 'fire':
      return short(sum(cleared, (text) => answersTo(specialOf(rules, { text }), goal.special)));
    case 'defuse':
      return short(sum(cleared, (text) => countdownOf({ text }) !== null));
    case 'combo':
      return short(sum(world.swappedPairs, ([first, second]) => isPair(goal.pair ?? [], first, second)));
    case 'jelly':
      return count === undefined ? sum(squares, ({ jelly }) => jelly) : short(layersTaken('jelly'));
    case 'crates':
    case 'break': {
      const name = blockerOfGoal(goal);
      if (count !== undefined) return short(layersTaken(name));
      return sum(squares.flatMap(blockersIn), ({ kind, layers }) => kind.name === name && layers);
    }
    case 'ingredients': {
      if (count !== undefined) return short(world.delivered);
      const queued = world.level.refill.queues.flatMap((queue, column) => queue.slice(world.supplied[column]));
      return sum([...squares.map(({ text }) => text), ...queued], (text) => text === 'I');
    }
    case 'paint':
      return sum(squares, (square) => !square.painted && blockersIn(square).every(({ kind }) => kind.hitBy.length > 0));
    default:
      return sum(squares, (square) => (letter ? square.text[0] === letter : isGemOrSpecial(square)));
  }
}

export const goalsLeft = (world: World): number[] => world.level.goals.map((goal) => Math.max(0, leftOf(world, goal)));

export const allGoalsMet = (world: World): boolean =>
  world.level.goals.length > 0 && goalsLeft(world).every((left) => left === 0);
