// What a level's file has to say, given what its project says.
import { isRecord } from '../../arguments.js';
import { GemfallError } from '../../error.js';
import type { Level } from '../../level/level.js';
import { makeLevel } from '../../level/make-level.js';
import { DEFAULT_COLOR_COUNT } from '../../level/parse-level.js';
import { changedKeys, type Data, GRID_KEYS, keyIn, mapGrids, mapValues, valueIn } from '../data.js';
import { catalogueFor, catalogueIn, rulesNaming } from './catalogued.js';

const LISTS = ['stars', 'goals', 'spawners', 'portals', 'walls', 'belts', 'groups'];

/** How a file says outright that a level has a key's standard value. */
function standardValue(key: string, { width, height }: Level): unknown {
  if (GRID_KEYS.includes(key)) return Array(height).fill('0'.repeat(width));
  if (key === 'width' || key === 'height') return { width, height }[key];
  if (key === 'name') return '';
  return key === 'colors' ? DEFAULT_COLOR_COUNT : LISTS.includes(key) ? [] : null;
}

/** A level's data with only its own rules. The keys in `stated` are there even where they hold the standard value. */
export function ownData(
  level: Level,
  sharedRules: unknown,
  stated: readonly string[],
  catalogue: readonly string[] = [],
): Data {
  const data: Data = { ...makeLevel(level), rules: rulesNaming(level, sharedRules, catalogue) };
  const missing = stated.filter((key) => !(key in data)).map((key) => [key, standardValue(key, level)]);
  return { version: data.version, ...Object.fromEntries(missing), ...data };
}

/** Locks may be written as the cover that they are, and then stay so. */
function withLocksAs(written: Data, data: Data): Data {
  const covers = valueIn(written, 'covers');
  if (!isRecord(covers) || !keyIn(covers, 'lock') || !data.locks) return data;
  return { ...data, locks: undefined, covers: { ...(data.covers as Data), lock: data.locks } };
}

/** What a file says of a level before an edit and after it, in the manner of `written`, which is its data. */
export function ownVersions(
  written: Data,
  [before, after]: readonly [Level, Level],
  sharedRules: unknown,
  stated: readonly string[],
): Data[] {
  const named = catalogueIn(valueIn(written, 'rules'));
  return [
    ownData(before, sharedRules, stated, named),
    ownData(after, sharedRules, stated, catalogueFor(after, sharedRules, before, named)),
  ].map((data) => withLocksAs(written, data));
}

/** A layer of zeros is no layer. */
function essence(level: Level): Data {
  const isBlank = (grid: unknown, path: string): boolean => path !== 'board' && !/[1-9]/.test(`${grid}`);
  const data = mapGrids({ ...makeLevel(level) }, (grid, path) => (isBlank(grid, path) ? undefined : grid));
  return mapValues(data, (value, key) =>
    key === 'covers' && isRecord(value) && !Object.values(value).some(Boolean) ? undefined : value,
  );
}

/** The keys in which two levels differ. */
export const differences = (a: Level, b: Level): string[] => changedKeys(essence(a), essence(b));

export const cannotHold = (form: string, what: string): GemfallError =>
  new GemfallError('invalid-level', `${form} cannot hold ${what}`);
