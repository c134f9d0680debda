import { specialCode } from '../engine/cells.js';
import { Code } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import { isTile, type Thing } from '../level/thing.js';
import { COLORS, type Layered, type PieceParts, type Tile } from '../level/tile.js';
import type { RowLayout, Tables } from './tables.js';

/** The Code that marks a plane, unless it is 0, and writes a number across the planes from `numberAt`. */
export const codeOf = (tag: number, numberAt = 0, value = 0): number =>
  (tag << Code.TagShift) | (numberAt << Code.NumberAtShift) | (value << Code.NumberShift);

export const layoutOfRow = (tables: Tables, name: string): RowLayout =>
  tables.rows.find((row) => row.name === name) as RowLayout;

/** A row that the level never holds has a record with no cells. */
export const recordOfRow = (tables: Tables, name: string): number => tables.rowRecords.get(name) ?? tables.absentRow;

/** For any row but an edge. */
export function encodeBlocker(tables: Tables, { name, layers }: Layered): number {
  const { place, plane, layersAt } = layoutOfRow(tables, name);
  return (place === 'loose' || place === 'coat' ? Code.Inert : Code.Fixed) | codeOf(plane, layersAt, layers - 1);
}

/** For what a level can draw or supply, which a lit bomb is not. A `?` gives all but the colour. */
export function encodeTile(tables: Tables, tile: Tile): number {
  if (tile.kind === 'blocker') return encodeBlocker(tables, { name: tile.blocker, layers: tile.layers });
  if (tile.kind === 'ingredient') return Code.Inert | codeOf(tables.get(Setting.Ingredients));
  const { color, special, countdown } = tile as PieceParts;
  const code = color ? COLORS.indexOf(color) | Code.Colored : 0;
  if (special) return code | specialCode(tables.kinds.indexOf(special));
  const countdowns = tables.get(Setting.Countdowns);
  return countdown ? code | codeOf(countdowns, countdowns + 1, countdown) : code;
}

export function encodeThing(tables: Tables, thing: Thing): number {
  if (isTile(thing)) return encodeTile(tables, thing);
  if ('blocker' in thing) return encodeBlocker(tables, { name: thing.blocker, layers: thing.layers });
  return codeOf(tables.get(thing.kind === 'jelly' ? Setting.Jelly : Setting.Paint));
}
