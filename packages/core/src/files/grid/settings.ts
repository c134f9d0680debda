import { GemfallError, quote } from '../../error.js';
import { editDistance, levelFault, unknownName } from '../../level/fault.js';
import { levelSchema } from '../../level/schema.js';
import { readJson } from '../json.js';
import { type Line, trimFields, unquote, withoutQuotes } from './lines.js';

export interface Setting {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

const KEYS = [...Object.keys(levelSchema.properties ?? {}).filter((key) => key !== '$schema'), 'goal'];
const SYNONYMS = new Map([
  ['title', 'name'],
  ['level', 'name'],
  ['colours', 'colors'],
  ['goals', 'goal'],
]);

export const TITLE_ADVICE = ' (if this is the title, put "name:" before it)';

const KEY_AND_VALUE = /^["']?([a-z][a-z_-]{2,30}(?: [a-z]{2,20}){0,2})["']? {0,20}(?:([:=]"?[,;\t]?|[,;\t])(.*))?$/is;
const WORD_AND_VALUE = /^([a-z]{3,30}) (.+)$/is;

const isNearKey = (word: string): boolean => KEYS.some((key) => editDistance(word, key) <= 1);

/** With only a space after the word, the value decides: "seed -5" is a setting, and "Seed pod" a title. */
function isSpacedSetting(word: string, value: string): boolean {
  if (/^\s*\d+$/.test(value)) return isNearKey(word);
  if (/^(moves|colou?rs|seed|par|version)$/.test(word)) return /\d/.test(value);
  return /^(goals?|rules|refill|stars|reseed|plugins)$/.test(word);
}

/** Splits a line that is meant as a setting, known or not. Rows and titles give undefined. */
export function settingOf(line: Line, isCell: (text: string) => boolean): Setting | undefined {
  const text = unquote(trimFields(line.text));
  const [, marked, mark = '', rest = ''] = KEY_AND_VALUE.exec(text) ?? [];
  const [, word = '', wordRest = ''] = WORD_AND_VALUE.exec(text) ?? [];
  const setting = (key: string, value: string): Setting => ({ key, value: value.trim(), line: line.number });
  const key = marked?.toLowerCase();
  if (key && !isCell(marked)) {
    const isKnown = KEYS.includes(key) || SYNONYMS.has(key);
    if (mark && isKnown) return setting(SYNONYMS.get(key) ?? key, rest);
    if (key === 'jelly' || key === 'locks') return setting(key, '');
    // "Caves, part two" is a title; "gravity,up" is a setting that must not be lost.
    const isValue = /^(\S+|\s*\d+)$/.test(rest) && ![...marked].every(isCell);
    if (/^[:=]/.test(mark) || (mark && (isValue || isNearKey(key)))) return setting(key, rest);
  }
  const name = word.toLowerCase();
  return isSpacedSetting(name, wordRest) ? setting(SYNONYMS.get(name) ?? name, wordRest) : undefined;
}

/** Refuses a line above the board that has the shape of a setting, though not a key that `settingOf` would take. */
export function refuseStraySetting({ text, number }: Line, isFirst: boolean): void {
  const bare = trimFields(text).replace(/"[^"]*"/g, (quoted) => quoted.slice(1, -1).replace(/[,;\t]/g, ' '));
  const firstWord = /^[a-z]+(?= ?\d*[:=,;\t])/i.exec(bare)?.[0].toLowerCase() ?? '';
  const endsInNumber = /\D[:=,;\t] ?\d+$/.test(bare);
  const isMoveLimit = /^(?:[a-z]+ moves|moves? [a-z]+) \d+$/i.test(bare);
  if (KEYS.includes(firstWord) || endsInNumber || isMoveLimit || (!isFirst && /[,;\t]\S/.test(bare))) {
    throw levelFault(
      `line ${number}`,
      `${quote(trimFields(text))} is neither a known setting nor a row${TITLE_ADVICE}`,
    );
  }
}

const WORDED_SETTINGS: readonly [key: string, wording: RegExp][] = [
  ['moves', /^\d+ moves?$/i],
  ['colors', /^\d+ colou?rs$/i],
  ['goal', /^(collect (\d+ [a-z]+|[a-z]+ \d+)|score \d+)$/i],
];

/** "20 moves" may be a title only beside a move limit. Without one, the level would silently have none. */
export function refuseWordedSetting({ text, number }: Line, settings: readonly Setting[]): void {
  const bare = unquote(trimFields(text)).trim();
  const [key] = WORDED_SETTINGS.find(([, wording]) => wording.test(bare.replace(/[\s,;]+/g, ' '))) ?? [];
  if (key && !settings.some((setting) => setting.key === key)) {
    throw levelFault(
      `line ${number}`,
      `${quote(bare)} reads as a setting; add a line that starts "${key}:"${TITLE_ADVICE}`,
    );
  }
}

function wordsOf(value: string): string[] {
  return withoutQuotes(value)
    .split(/[\s,;:=]+/)
    .filter(Boolean);
}

/** `collect red 20`, `collect 20 red`, `score 3000` or `clear`. */
function readGoal(value: string, place: string): unknown {
  const [type, ...words] = wordsOf(value);
  const numbers = words.filter((word) => /^-?[\d.]+$/.test(word));
  const [color, count, ...surplus] = [words.find((word) => !numbers.includes(word)), ...numbers];
  if (surplus.length > 0 || words.length > numbers.length + 1) {
    throw levelFault(place, `${quote(value)} is not one goal; write one like "collect red 20" on each line`);
  }
  return { type, ...(color && { color }), ...(count && { count }) };
}

/** `plain`, or `plain minRun 4 freeSwaps true`. */
function readRules(value: string, place: string): unknown {
  const words = wordsOf(value);
  return words.length === 1 ? words[0] : pairsOf(words.length % 2 ? ['preset', ...words] : words, place);
}

function pairsOf(words: readonly string[], place: string): Record<string, string> {
  const pairs = new Map<string, string>();
  for (let index = 0; index < words.length; index += 2) {
    if (pairs.has(words[index])) throw levelFault(place, `${quote(words[index])} is given twice`);
    pairs.set(words[index], words[index + 1] ?? '');
  }
  return Object.fromEntries(pairs);
}

function readJsonValue(text: string, place: string): unknown {
  try {
    return readJson(text);
  } catch (error) {
    throw error instanceof GemfallError ? levelFault(place, error.message.replace(/^line 1, column \d+: /, '')) : error;
  }
}

function readName(value: string, place: string): unknown {
  const isJsonText = /^".*\\.*"$/s.test(value) && !/[^\\]""./s.test(value);
  return isJsonText ? readJsonValue(value, place) : unquote(value);
}

/** A setting's value as a JSON level would hold it; the schema converts numbers and switches given as text. */
export function settingValue({ key, value, line }: Setting): unknown {
  const place = `line ${line}`;
  if (!KEYS.includes(key)) {
    const { message } = unknownName(place, 'setting', key, KEYS);
    throw levelFault('', message + TITLE_ADVICE);
  }
  if (key === 'name') return readName(value, place);
  if (key === 'meta' && /^("(?![[{]"")|-?\d+(\.\d+)?(e[+-]\d+)?$|true$|false$)/.test(value))
    return readJsonValue(value, place);
  const text = unquote(value);
  if (text === '') throw levelFault(place, `${key} needs a value`);
  if (/^[[{]/.test(text)) return readJsonValue(text, place);
  switch (key) {
    case 'goal':
      return readGoal(text, place);
    case 'rules':
      return readRules(text, place);
    case 'stars':
    case 'plugins':
      return wordsOf(text);
    case 'colors':
      return wordsOf(text).length > 1 ? pairsOf(wordsOf(text), place) : text;
    default:
      return text;
  }
}
