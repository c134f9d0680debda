import { specialCode } from '../engine/cells.js';
import { Code } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import { blockerOfTile, COLORS, type Layered, type Tile } from '../level/tile.js';
import type { RowLayout, Tables } from './tables.js';

/** The Code that marks a plane, unless it is 0, and writes a number across the planes from `numberAt`. */
export const codeOf = (tag: number, numberAt = 0, value = 0): number =>
  (tag << Code.TagShift) | (numberAt << Code.NumberAtShift) | (value << Code.NumberShift);

export const rowNamed = ({ rows }: Tables, name: string): RowLayout =>
  rows.find((row) => row.name === name) as RowLayout;

export function encodeBlocker(tables: Tables, { name, layers }: Layered): number {
  const { place, plane, layersAt } = rowNamed(tables, name);
  return (place === 'loose' ? Code.Inert : Code.Fixed) | codeOf(plane, layersAt, layers - 1);
}

/** A `?` gives all but the colour. */
export function encodeTile(tables: Tables, tile: Tile): number {
  const blocker = blockerOfTile(tile);
  if (blocker) return encodeBlocker(tables, blocker);
  if (tile.kind === 'ingredient') return Code.Inert | codeOf(tables.get(Setting.Ingredients));
  if (tile.kind === 'litBomb') return Code.Inert | codeOf(tables.get(Setting.LitBombs));
  const color = 'color' in tile && tile.color ? COLORS.indexOf(tile.color) | Code.Colored : 0;
  if ('special' in tile && tile.special) return color | specialCode(tables.kinds.indexOf(tile.special));
  const countdowns = tables.get(Setting.Countdowns);
  return 'countdown' in tile && tile.countdown ? color | codeOf(countdowns, countdowns + 1, tile.countdown) : color;
}
