import { isRecord } from '../arguments.js';
import { findName } from '../level/fault.js';

/** An object as a file holds it, not yet checked. */
export type Data = Record<string, unknown>;

/** From the path of a value in a file, such as `/goals/[]/count`, to the one that it would have in a level. */
export type LevelPath = (path: string) => string;

export const GRID_KEYS = ['board', 'jelly', 'locks', 'paint'];

/** How an object spells a key, whose letter case is free. */
export const keyIn = (data: object, key: string): string | undefined => findName(key, Object.keys(data));

export const valueIn = (data: Data, key: string): unknown => data[keyIn(data, key) ?? key];

/** Equal as plain data, whatever the order of keys. */
export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (isRecord(a) && isRecord(b)) return changedKeys(a, b).length === 0;
  return a === b;
}

export const changedKeys = (a: Data, b: Data): string[] =>
  Object.keys({ ...a, ...b }).filter((key) => !same(a[key], b[key]));

export const mapValues = (data: Data, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

/** Changes the board and each layer. `path` is the standard key, or `covers.NAME`. */
export function mapGrids(data: Data, change: (grid: unknown, path: string) => unknown): Data {
  return mapValues(data, (value, written) => {
    const key = findName(written, [...GRID_KEYS, 'covers']);
    if (!key || value === null || value === undefined) return value;
    if (key !== 'covers') return change(value, key);
    return isRecord(value) ? mapValues(value, (grid, name) => change(grid, `covers.${name}`)) : value;
  });
}
