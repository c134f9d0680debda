import { type FaultPlace, GemfallError, quote, type Remedy } from '../error.js';
import { makePosition } from './position.js';

const MOST_NAMES_LISTED = 12;

function describePlace({ key, row, column, line, character }: FaultPlace): string {
  const within =
    row === undefined ? '' : column === undefined ? ` row ${row + 1}` : ` cell ${makePosition({ row, column })}`;
  return [line && `line ${line}`, character && `column ${character}`, key && key + within].filter(Boolean).join(', ');
}

/** A place given as text is a key's path. */
export function levelFault(at: string | FaultPlace, cause: string, remedy?: Remedy): GemfallError {
  const place = typeof at === 'string' ? (at ? { key: at } : undefined) : at;
  const prefix = describePlace(place ?? {});
  return new GemfallError('invalid-level', prefix ? `${prefix}: ${cause}` : cause, { place, remedy });
}

/** Letters added, dropped, changed or exchanged. A library's is tuned for long texts, and costs a page several times as much. */
export function editDistance(from: string, to: string): number {
  let costs = Array.from({ length: to.length + 1 }, (_, index) => index);
  let earlier = costs;
  for (let at = 0; at < from.length; at++) {
    const next = [at + 1];
    for (let index = 0; index < to.length; index++) {
      const isExchange = from[at] === to[index - 1] && from[at - 1] === to[index];
      const changed = isExchange ? earlier[index - 1] + 1 : Infinity;
      next.push(
        Math.min(next[index] + 1, costs[index + 1] + 1, costs[index] + Number(from[at] !== to[index]), changed),
      );
    }
    [earlier, costs] = [costs, next];
  }
  return costs[to.length];
}

/** The known name that was probably meant: one slip away, or two in a word of six letters or more. */
export function nearMiss(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 40).toLowerCase();
  const distances = known.map((candidate) => editDistance(typed, candidate.toLowerCase()));
  const least = Math.min(...distances);
  return least <= (typed.length < 6 ? 1 : 2) ? known[distances.indexOf(least)] : undefined;
}

/** The fault for a name that is not among the known ones. It suggests a near miss, or else lists a short choice. */
export function unknownName(
  place: string | FaultPlace,
  what: string,
  name: string,
  known: readonly string[],
): GemfallError {
  const meant = nearMiss(name, known);
  const choice = known.length > 0 && known.length <= MOST_NAMES_LISTED ? `; use one of ${known.join(', ')}` : '';
  return levelFault(place, `unknown ${what} ${quote(name)}${meant ? `; did you mean "${meant}"?` : choice}`);
}

/** Finds a name among the known ones in any letter case. */
export function findName<Name extends string>(name: string, known: readonly Name[]): Name | undefined {
  return known.find((candidate) => candidate.toLowerCase() === name.trim().toLowerCase());
}

export function pickName<Name extends string>(place: string, what: string, name: string, known: readonly Name[]): Name {
  const found = findName(name, known);
  if (found === undefined) throw unknownName(place, what, name, known);
  return found;
}

export function requireRising(place: string, numbers: readonly number[] = []): void {
  if (numbers.some((number, index) => number < numbers[index - 1])) throw levelFault(place, 'list the lowest first');
}
