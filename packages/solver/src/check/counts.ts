// The most that play can achieve of each goal that counts something other than a colour or points.
import type { Goal, Thing } from '@gemfall/core';
import { specialsNamed } from './blasts.js';
import type { Reach } from './reach.js';
import { deliveryTest, fateTest, mayTakeJelly } from './stuck.js';
import { UNLIMITED, type Unit } from './supply.js';

const sumOf = <Item>(items: readonly Item[], amountIn: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amountIn(item), 0);

function mostObstacles(reach: Reach, unit: Unit, name: string): number {
  const { map, wear, supply } = reach;
  if ((unit === 'break' ? wear.losing : wear.breaking).of(name).size === 0) return 0;
  if (map.level.rules.blockers[name].endless) return UNLIMITED;
  const fateOf = fateTest(reach, name);
  const drawn = sumOf(map.drawnAs(name), (each) => {
    const { loses, goes } = fateOf(each);
    if (unit === 'destroy' || !loses) return Number(loses && goes);
    return Math.min(each.layers, each.opensBy ? wear.mostOpened(each.opensBy) : UNLIMITED);
  });
  return drawn + supply.arriving(unit, name);
}

function mostJelly(reach: Reach): number {
  const cells = reach.map.cells.filter((cell) => mayTakeJelly(reach, cell));
  const isLaid = cells.some((cell) => reach.laid.jelly.has(cell));
  const laid = isLaid ? reach.supply.made(({ kind }) => Number(kind === 'jelly')) : 0;
  return laid + sumOf(cells, (cell) => reach.map.layersAt('jelly', cell));
}

function mostIngredients(reach: Reach): number {
  const { map, supply } = reach;
  const leaves = deliveryTest(reach);
  const count = ({ kind }: Thing): number => Number(kind === 'ingredient');
  const drawn = sumOf(map.cells, (cell) => count(map.tiles[cell]) && Number(leaves(cell, true)));
  return drawn + supply.entering(count, (cell) => leaves(cell, false)) + supply.made(count);
}

/** The most that can count towards a goal, and the name of one such thing. Null for goals of other kinds. */
export function mostOf(reach: Reach, goal: Goal): [most: number, what: string] | null {
  switch (goal.type) {
    case 'break':
    case 'destroy':
      return [mostObstacles(reach, goal.type, goal.blocker), goal.blocker + (goal.type === 'break' ? ' layer' : '')];
    case 'jelly':
      return [mostJelly(reach), 'jelly layer'];
    case 'ingredients':
      return [mostIngredients(reach), 'ingredient'];
    case 'defuse':
      return [reach.supply.mostFor({ type: 'defuse' }), 'countdown'];
    case 'fire':
      return [reach.supply.mostFor({ type: 'fire', special: goal.special }), goal.special];
    case 'combo': {
      const [first, second] = goal.pair.map((special) => reach.supply.mostFor({ type: 'fire', special }));
      const most = goal.pair[0] === goal.pair[1] ? Math.floor(first / 2) : Math.min(first, second);
      // Two specials that make no combo survive being swapped, and can be swapped again.
      return [most > 0 && !usesUp(reach, goal.pair) ? UNLIMITED : most, `${goal.pair.join(' and ')} combo`];
    }
    default:
      return null;
  }
}

function usesUp({ map: { level } }: Reach, [first, second]: readonly [string, string]): boolean {
  const includes = (group: string, name: string): boolean =>
    group === name || specialsNamed(group, level.rules).includes(name);
  const fits = ([a, b]: readonly string[]): boolean => includes(a, first) && includes(b, second);
  return (
    [first, second].includes('rainbow') || level.rules.combos.some(({ pair }) => fits(pair) || fits(pair.toReversed()))
  );
}
