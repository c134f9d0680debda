import { editDistance } from '../../level/fault.js';
import { levelSchema } from '../../level/schema.js';
import { SIZE_KEYS } from '../flat-board.js';
import { type IsCell, type Line, trimFields, unquote } from './lines.js';

export interface Setting {
  readonly key: string;
  readonly value: string;
  readonly line: number;
  /** Whether commas part the line's fields, and so group no digits. */
  readonly isInFields: boolean;
}

/** These count as keys even when they are misspelt or set off loosely. Later ones never do, so that old titles stay titles. */
export const FIRST_KEYS =
  'board version name moves colors seed rules reseed stars par refill jelly locks goals goal plugins meta'.split(' ');
/** Settings that may come on many lines, and the level's list that they add to. */
export const LISTS = new Map(
  'goal source exit portal wall belt spawner group'.split(' ').map((key) => [key, `${key}s`]),
);
export const KEYS = [
  ...Object.keys(levelSchema.properties ?? {}).filter((key) => key !== '$schema'),
  ...LISTS.keys(),
  ...SIZE_KEYS,
];
const SYNONYMS = new Map([
  ['title', 'name'],
  ['level', 'name'],
  ['colours', 'colors'],
  ['goals', 'goal'],
]);
/** What the value of a later key starts with. With less than a colon after the key, only that makes it a setting. */
const LATER_KEYS: readonly [key: RegExp, value: RegExp][] = [
  [/^(source|exit|portal|wall|belt)s?$/, /^["[\s]*[a-z]\d{1,2}\b/i],
  [/^spawners?$/, /^["\s]*[[{]|\b(at|every|min|max|total|share)\W{1,3}[a-z]?\d/i],
  [/^groups?$/, /^["\s]*[[{]|\bat\W{1,3}[a-z]\d/i],
  [/^reserve ?colou?rs$/, /./],
  [/^(width|height)$/, /^\s*\d+$/],
];

const isLaterSetting = (key: string, value: string): boolean =>
  LATER_KEYS.some(([keys, values]) => keys.test(key) && values.test(value));

function standardKey(key: string): string {
  if (/^reserve ?colou?rs$/.test(key)) return 'reserveColors';
  return LISTS.has(key.slice(0, -1)) && key.endsWith('s') ? key.slice(0, -1) : (SYNONYMS.get(key) ?? key);
}

export const TITLE_ADVICE = ' (if this is the title, put "name:" before it)';

const KEY_AND_VALUE = /^["']?([a-z][a-z_-]{2,30}(?: [a-z]{2,20}){0,2})["']? {0,20}(?:([:=]"?[,;\t]?|[,;\t])(.*))?$/is;
const WORD_AND_VALUE = /^([a-z]{3,30}) (.+)$/is;

const isNearKey = (word: string): boolean => FIRST_KEYS.some((key) => editDistance(word, key) <= 1);

/** With only a space after the word, the value decides: "seed -5" is a setting, and "Seed pod" a title. */
function isSpacedSetting(word: string, value: string): boolean {
  if (/^\s*\d+$/.test(value)) return isNearKey(word);
  if (/^(moves|colou?rs|seed|par|version)$/.test(word)) return /\d/.test(value);
  return /^(goals?|rules|refill|stars|reseed|plugins)$/.test(word);
}

/** Splits a line that is meant as a setting, known or not. Rows and titles give undefined. */
export function settingOf(line: Line, isCell: IsCell): Setting | undefined {
  const text = unquote(trimFields(line.text));
  // A blocker may be called what a setting is.
  if (/^[a-z]{3}/i.test(text) && text.split(/[\s,;]+/, 30).every(isCell)) return undefined;
  const [, marked, mark = '', rest = ''] = KEY_AND_VALUE.exec(text) ?? [];
  const [, word = '', wordRest = ''] = WORD_AND_VALUE.exec(text) ?? [];
  const setting = (key: string, value: string): Setting => ({
    key: standardKey(key),
    value: value.trim(),
    line: line.number,
    isInFields: mark.endsWith(','),
  });
  const key = marked?.toLowerCase();
  if (key) {
    const isKnown = FIRST_KEYS.includes(key) || SYNONYMS.has(key) || isLaterSetting(key, rest);
    if (mark && isKnown) return setting(key, rest);
    if (key === 'jelly' || key === 'locks') return setting(key, '');
    if (/^[:=]/.test(mark) || (mark && isNearKey(key))) return setting(key, rest);
  }
  const name = word.toLowerCase();
  return isSpacedSetting(name, wordRest) || isLaterSetting(name, wordRest) ? setting(name, wordRest) : undefined;
}
