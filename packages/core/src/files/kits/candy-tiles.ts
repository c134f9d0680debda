// The Candy Match 3 kit's tiles: an object each, with its class, its type and at most one element.
import { quote } from '../../error.js';
import { makePosition, type Position } from '../../level/position.js';
import { type Data, same } from '../data.js';
import type { Square } from './shared.js';

export const KIT_COLORS = ['Blue', 'Green', 'Orange', 'Purple', 'Red', 'Yellow'];
const BLOCKS = { Marshmallow: 'X', Chocolate: 'M', Unbreakable: 'S' };
/** Layers of jelly. Ice holds its candy as a lock does. */
const ELEMENTS: Record<string, number> = { None: 0, Ice: 0, Honey: 1, Syrup1: 1, Syrup2: 2 };
const SPECIALS = { HorizontalStriped: '-', VerticalStriped: '|', Wrapped: '+' };

export const className = (name: string): string => `GameVanilla.Game.Common.${name}`;
export const classOf = (data: Data): string => `${data.$type}`.replace(/^.*\./, '');

const TILES: readonly (readonly [kind: string, type: string | undefined, cell: string])[] = [
  ['HoleTile', undefined, '_'],
  ['CandyTile', 'RandomCandy', '?'],
  ['SpecialCandyTile', 'ColorBomb', '*'],
  ['CollectableTile', 'Cherry', 'I'],
  ['CollectableTile', 'Watermelon', 'I'],
  ...Object.entries(BLOCKS).map(([type, cell]) => ['SpecialBlockTile', type, cell] as const),
  ...KIT_COLORS.flatMap((color) => [
    ['CandyTile', `${color}Candy`, color[0]] as const,
    ...Object.entries(SPECIALS).map(
      ([kind, mark]) => ['SpecialCandyTile', `${color}Candy${kind}`, color[0] + mark] as const,
    ),
  ]),
];

/** A tile that is null starts empty. */
export function squareOf(tile: Data | null, place: string): Square {
  if (tile === null) return { cell: '.', jelly: 0, lock: 0 };
  const cell = TILES.find(([kind, type]) => kind === classOf(tile) && (!type || type === tile.type))?.[2];
  if (!cell) throw new Error(`${place}: Gemfall does not know the ${quote(classOf(tile))} of type ${quote(tile.type)}`);
  const element = `${tile.elementType ?? 'None'}`;
  if (!Object.hasOwn(ELEMENTS, element))
    throw new Error(`${place}: Gemfall does not know the element ${quote(element)}`);
  return cell === '_'
    ? { cell, jelly: 0, lock: 0 }
    : { cell, jelly: ELEMENTS[element], lock: Number(element === 'Ice') };
}

/** What has not changed in a tile keeps the name that `old` gives it, where the kit has two. */
export function tileOf(square: Square, old: Data | null | undefined, at: Position): Data | null {
  if (old !== undefined && same(squareOf(old, ''), square)) return old;
  const kinds = TILES.filter(([, , cell]) => cell === square.cell);
  const [kind, type] = kinds.find(([, name]) => name === old?.type) ?? kinds[0] ?? [];
  const elements = [...(square.cell === '_' ? [] : [old?.elementType ?? 'None']), ...Object.keys(ELEMENTS)];
  const tiles = elements.map((elementType) =>
    kind ? { ...(type && { type }), elementType, $type: className(kind) } : null,
  );
  const tile = tiles.find((each) => same(squareOf(each, ''), square));
  if (tile === undefined) throw new Error(`the candy-kit format cannot hold what is at ${makePosition(at)}`);
  return tile;
}
