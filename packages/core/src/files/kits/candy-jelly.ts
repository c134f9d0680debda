// The kit counts honey, and each of syrup's two layers, apart. Gemfall's jelly goal counts any layer.
import type { Data } from '../data.js';
import { sum } from './shared.js';

export const JELLY_ELEMENTS = ['Honey', 'Syrup2', 'Syrup1'];

export type Tiles = readonly (Data | null)[];

/** How often each can be collected. Double syrup leaves single syrup. */
function supplyOf(tiles: Tiles): number[] {
  const [honey, double, single] = JELLY_ELEMENTS.map((name) => tiles.filter((tile) => tile?.elementType === name));
  return [honey.length, double.length, double.length + single.length];
}

const askedBy = (goals: readonly Data[]): number[] =>
  JELLY_ELEMENTS.map((name) =>
    sum(goals.filter(({ elementType }) => elementType === name).map(({ amount }) => amount as number)),
  );

/** An element of which the goals ask for more than the board has. */
export function shortElement(goals: readonly Data[], tiles: Tiles): string | undefined {
  const [asked, supply] = [askedBy(goals), supplyOf(tiles)];
  return JELLY_ELEMENTS.find((_, at) => asked[at] > supply[at]);
}

/** The fewest layers that meet the kit's goals, with the upper layers of syrup that lie in the way. */
export function layersFor(goals: readonly Data[], tiles: Tiles): number {
  const [honey, upper, lower] = askedBy(goals);
  const [, doubles, lowers] = supplyOf(tiles);
  return honey + lower + Math.max(upper, Math.min(doubles, lower - (lowers - doubles)));
}

/** Whether some ways of taking that many layers would not meet the kit's goals. */
export function isLenient(layers: number, tiles: Tiles): boolean {
  const supply = supplyOf(tiles);
  return supply.filter(Boolean).length > 1 && layers < sum(supply);
}

/** Amounts of the elements that the board has, for a goal that is new to the file. */
export function amountsFor(layers: number, tiles: Tiles): [element: string, amount: number][] {
  const supply = supplyOf(tiles);
  const upTo = (end: number): number => (end < supply.length ? Math.min(layers, sum(supply.slice(0, end))) : layers);
  return JELLY_ELEMENTS.map((name, at): [string, number] => [name, upTo(at + 1) - upTo(at)]).filter(
    ([, amount]) => amount > 0,
  );
}
