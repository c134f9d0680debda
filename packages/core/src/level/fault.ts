import { GemfallError, quote } from '../error.js';
import type { Level } from './level.js';

export function levelFault(place: string, cause: string): GemfallError {
  return new GemfallError('invalid-level', place ? `${place}: ${cause}` : cause);
}

/** Levenshtein's distance. A library's is tuned for long texts, and costs a page several times as much. */
export function editDistance(from: string, to: string): number {
  let costs = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [costs[0] + 1];
    for (let index = 0; index < to.length; index++) {
      next.push(Math.min(next[index] + 1, costs[index + 1] + 1, costs[index] + Number(letter !== to[index])));
    }
    costs = next;
  }
  return costs[to.length];
}

export function nearestName(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 40).toLowerCase();
  const distances = known.map((candidate) => editDistance(typed, candidate.toLowerCase()));
  return known[distances.indexOf(Math.min(...distances))];
}

/** The fault for a name that is not among the known ones, suggesting the nearest. */
export function unknownName(place: string, what: string, name: string, known: readonly string[]): GemfallError {
  const suggestion = known.length > 0 ? `; did you mean "${nearestName(name, known)}"?` : '';
  return levelFault(place, `unknown ${what} ${quote(name)}${suggestion}`);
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

/** Untyped callers easily pass a level file's data, which would fail far from the cause. */
export function requireParsed(level: Level): void {
  if (typeof level?.width !== 'number') throw levelFault('', 'this is not a parsed level; give it to parseLevel first');
}
