// Goals, belts, spawners and groups as words, each on a line of its own.
import { type FaultPlace, quote } from '../../error.js';
import { findName, levelFault } from '../../level/fault.js';
import { COLORS } from '../../level/tile.js';
import { joinThousands } from '../thousands.js';
import { withoutQuotes } from './lines.js';

export function wordsOf(value: string, separators = /[\s,;:=]+/): string[] {
  return withoutQuotes(value).split(separators).filter(Boolean);
}

/** A colon is part of a range such as `a1:c1`. */
export const entriesOf = (value: string): string[] => wordsOf(value, /[\s,;]+/);

export function pairsOf(words: readonly string[], place: FaultPlace): Record<string, string> {
  if (words.length % 2) throw levelFault(place, `expected each key with one value, not ${quote(words.join(' '))}`);
  const pairs = new Map<string, string>();
  for (let index = 0; index < words.length; index += 2) {
    if (pairs.has(words[index])) throw levelFault(place, `${quote(words[index])} is given twice`);
    pairs.set(words[index], words[index + 1]);
  }
  return Object.fromEntries(pairs);
}

/** The key that takes a goal's words. Any other goal's word is a colour. */
export const GOAL_SUBJECTS = new Map([
  ['break', 'blocker'],
  ['destroy', 'blocker'],
  ['fire', 'special'],
  ['combo', 'pair'],
]);

/** `collect red 20`, `collect 20 red`, `clear`, `break moss` or `combo laser bomb 2`. */
export function readGoal(value: string, place: FaultPlace): unknown {
  const [type = '', ...words] = wordsOf(joinThousands(value));
  const numbers = words.filter((word) => /^-?[\d.]+$/.test(word));
  const names = words.filter((word) => !/^-?[\d.]+$/.test(word));
  // A plugin's goal may have one of the newer names, and a colour.
  const subject = (!findName(names[0] ?? '', COLORS) && GOAL_SUBJECTS.get(type.toLowerCase())) || 'color';
  if (numbers.length > 1 || names.length > (subject === 'pair' ? 2 : 1)) {
    throw levelFault(place, `${quote(value)} is not one goal; write one like "collect red 20" on each line`);
  }
  const named = names.length > 0 && { [subject]: subject === 'pair' ? names : names[0] };
  return { type, ...named, ...(numbers.length > 0 && { count: numbers[0] }) };
}

/** Makes one word of all those after `key` that `belong` to it. */
export function joinAfter(words: string[], key: RegExp, belongs: (word: string) => unknown): void {
  const start = words.findIndex((word) => key.test(word)) + 1;
  let end = start;
  while (end < words.length && belongs(words[end])) end++;
  if (start > 0) words.splice(start, end - start, words.slice(start, end).join(' '));
}

/** A spawner, `I at b1 d1 every 5`, or a group, `potion at a2:b3 colors red blue`: its subject, then keys and words. */
export function readWords(value: string, subject: 'piece' | 'blocker', place: FaultPlace): unknown {
  const words = wordsOf(value.replace(/(?<=[a-z]{2}):/gi, ' '), /[\s,;=]+/);
  if (!/^(piece|blocker|at|every)$/i.test(words[0] ?? '')) words.unshift(subject);
  joinAfter(words, /^at$/i, (word) => /^[a-z]\d/i.test(word));
  joinAfter(words, /^colors$/i, (word) => !/^(at|layers)$/i.test(word));
  const entries = Object.entries(pairsOf(words, place));
  return Object.fromEntries(entries.map(([key, text]) => [key, /^colors$/i.test(key) ? wordsOf(text) : text]));
}
