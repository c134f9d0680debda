import { levelFault } from './fault.js';
import { LIMITS } from './level.js';

/**
 * Copies the free-form parts of a level (`meta`, a plugin's options), refusing whatever would not come back
 * unchanged from a JSON file: a cycle, a function, a date, an infinite number.
 */
export function copyPlainData<Data>(data: Data, place: string): Data {
  let size = 0;
  const copy = (value: unknown, depth: number): unknown => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (size > LIMITS.metaSize) throw levelFault(place, `too large; the limit is ${LIMITS.metaSize} characters`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (depth > LIMITS.metaNesting) {
      throw levelFault(place, `nested too deeply; the limit is ${LIMITS.metaNesting} levels`);
    }
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, depth + 1));
    if (Object.prototype.toString.call(value) !== '[object Object]') {
      throw levelFault(place, 'only JSON data can be kept');
    }
    const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [copy(key, depth), copy(item, depth + 1)]));
  };
  return copy(data, 1) as Data;
}
