// Paths into plain data, such as `settings.moves`, `stars.1` or `goals.*.count`. Lists count from 1, as messages do.
import { isRecord } from '../../arguments.js';
import { type Data, keyIn } from '../data.js';

const isIndex = (step: string): boolean => /^([1-9]\d?|\*)$/.test(step);

function childOf(data: unknown, step: string): unknown {
  if (Array.isArray(data)) return data[Number(step) - 1];
  const key = isRecord(data) ? keyIn(data, step) : undefined;
  return key === undefined ? undefined : (data as Data)[key];
}

/** A key that has a dot in it is one step. */
export const stepsOf = (path: string, data: Data): string[] => (keyIn(data, path) ? [path] : path.split('.'));

export const valueAt = (data: unknown, steps: readonly string[]): unknown => steps.reduce(childOf, data);

/** `target` with what `source` holds at `from` put at `to`. A list under a `*` takes the length of the source's. */
export function copied(source: unknown, from: readonly string[], target: unknown, to: readonly string[]): unknown {
  if (to.length === 0) return valueAt(source, from);
  const [step, ...rest] = to;
  if (step === '*') {
    const star = from.indexOf('*');
    const items = valueAt(source, from.slice(0, star));
    if (!Array.isArray(items)) return items;
    return items.map((item, at) => copied(item, from.slice(star + 1), childOf(target, `${at + 1}`), rest));
  }
  const value = copied(source, from, childOf(target, step), rest);
  if (value === undefined && childOf(target, step) === undefined) return target;
  if (isIndex(step) && !isRecord(target)) return Object.assign([...[target ?? []].flat()], { [+step - 1]: value });
  const data = isRecord(target) ? target : {};
  const entries = Object.entries({ ...data, [keyIn(data, step) ?? step]: value });
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}
