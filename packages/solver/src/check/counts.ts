// The most that play can achieve of each goal that counts something other than a colour or points.
import type { Goal, Tile } from '@gemfall/core';
import { specialsNamed } from './blasts.js';
import { blockerOfGoal } from './check-cells.js';
import type { Reach } from './reach.js';
import { deliveryTest, stuckBlockers, stuckJelly } from './stuck.js';
import { mostEntering, specialOf, supplyOf } from './supply.js';

const UNLIMITED = Number.POSITIVE_INFINITY;

function sumOutside({ map }: Reach, stuck: readonly number[], amountAt: (cell: number) => number): number {
  const skipped = new Set(stuck);
  return map.cells.reduce((sum, cell) => (skipped.has(cell) ? sum : sum + amountAt(cell)), 0);
}

function mostLayers(reach: Reach, name: string): number {
  const { map } = reach;
  if (!map.cells.some((cell) => reach.mayHit(name, cell))) return 0;
  if (reach.grown.has(name)) return UNLIMITED;
  const layersIn = (tile: Tile): number => {
    return tile.kind === 'blocker' && tile.blocker === name ? tile.layers : 0;
  };
  return (
    sumOutside(reach, stuckBlockers(reach, name), (cell) => map.layersOf(name, cell)) +
    mostEntering(reach.routes, layersIn)
  );
}

function mostIngredients(reach: Reach): number {
  const leaves = deliveryTest(reach);
  const count = (tile: Tile): number => Number(tile.kind === 'ingredient');
  const drawn = sumOutside(reach, [], (cell) => (leaves(cell, true) ? count(reach.map.tiles[cell]) : 0));
  return drawn + mostEntering(reach.routes, count, (cell) => leaves(cell, false));
}

function mostSpecials(reach: Reach, name: string): number {
  const names = specialsNamed(name, reach.map.level.rules);
  if (names.some((each) => reach.earned.has(each))) return UNLIMITED;
  return supplyOf(reach.routes, (tile) => names.includes(specialOf(tile) ?? '')).most;
}

/** The most that can count towards a goal, and the name of what it counts. Null for goals of other kinds. */
export function mostOf(reach: Reach, goal: Goal): [most: number, what: string] | null {
  const blocker = blockerOfGoal(goal);
  if (blocker) return [mostLayers(reach, blocker), `${blocker} layers`];
  switch (goal.type) {
    case 'jelly':
      return [sumOutside(reach, stuckJelly(reach), (cell) => reach.map.layersAt('jelly', cell)), 'jelly layers'];
    case 'ingredients':
      return [mostIngredients(reach), 'ingredients'];
    case 'defuse':
      return [supplyOf(reach.routes, (tile) => 'countdown' in tile).most, 'countdowns'];
    case 'fire':
      return [mostSpecials(reach, goal.special), `${goal.special} specials`];
    case 'combo': {
      const [first, second] = goal.pair.map((name) => mostSpecials(reach, name));
      const most = goal.pair[0] === goal.pair[1] ? Math.floor(first / 2) : Math.min(first, second);
      // Two specials that make no combo survive being swapped, and can be swapped again.
      return [most > 0 && !usesUp(reach, goal.pair) ? UNLIMITED : most, `${goal.pair.join(' and ')} combos`];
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
