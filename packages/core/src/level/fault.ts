import { distance } from 'fastest-levenshtein';
import { GemfallError, quote } from '../error.js';

export function levelFault(place: string, cause: string): GemfallError {
  return new GemfallError('invalid-level', place ? `${place}: ${cause}` : cause);
}

export function nearestName(name: string, known: readonly string[]): string {
  const typed = name.slice(0, 40).toLowerCase();
  const distances = known.map((candidate) => distance(typed, candidate.toLowerCase()));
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
