import { type FaultPlace, GemfallError, quote } from '../../error.js';
import { levelFault, unknownName } from '../../level/fault.js';
import { readJson } from '../json.js';
import { joinThousands, joinThousandsInList } from '../thousands.js';
import { unquote, withoutQuotes } from './lines.js';
import { KEYS, type Setting, TITLE_ADVICE } from './settings.js';

function wordsOf(value: string): string[] {
  return withoutQuotes(value)
    .split(/[\s,;:=]+/)
    .filter(Boolean);
}

/** A sheet quotes each field that has a comma: `"1,500","2,500"`, or all the scores in one. */
function withJoinedStars(value: string): string {
  const isOneNumber = /^"\d\d?,\d{3}"$/.test(value);
  if (isOneNumber || unquote(value).includes('"')) return value.replace(/"[^"]*"/g, joinThousands);
  return joinThousandsInList(unquote(value));
}

/** `collect red 20`, `collect 20 red`, `score 3000` or `clear`. */
function readGoal(value: string, place: FaultPlace): unknown {
  const [type, ...words] = wordsOf(value);
  const numbers = words.filter((word) => /^-?[\d.]+$/.test(word));
  const [color, count, ...surplus] = [words.find((word) => !numbers.includes(word)), ...numbers];
  if (surplus.length > 0 || words.length > numbers.length + 1) {
    throw levelFault(place, `${quote(value)} is not one goal; write one like "collect red 20" on each line`);
  }
  return { type, ...(color && { color }), ...(count && { count }) };
}

/** `plain`, or `plain minRun 4 freeSwaps true`. */
function readRules(value: string, place: FaultPlace): unknown {
  const words = wordsOf(value);
  return words.length === 1 ? words[0] : pairsOf(words.length % 2 ? ['preset', ...words] : words, place);
}

function pairsOf(words: readonly string[], place: FaultPlace): Record<string, string> {
  const pairs = new Map<string, string>();
  for (let index = 0; index < words.length; index += 2) {
    if (pairs.has(words[index])) throw levelFault(place, `${quote(words[index])} is given twice`);
    pairs.set(words[index], words[index + 1] ?? '');
  }
  return Object.fromEntries(pairs);
}

function readName(value: string, place: FaultPlace): unknown {
  const isJsonText = /^".*\\.*"$/s.test(value) && !/[^\\]""./s.test(value);
  return isJsonText ? readJson(value, place) : unquote(value);
}

/** A setting's value as a JSON level would hold it; the schema converts numbers and switches given as text. */
export function settingValue({ key, value, line }: Setting): unknown {
  const place = { line };
  if (!KEYS.includes(key)) {
    const { message } = unknownName(place, 'setting', key, KEYS);
    throw new GemfallError('invalid-level', message + TITLE_ADVICE, { place });
  }
  if (key === 'name') return readName(value, place);
  if (key === 'meta' && /^("(?![[{]"")|-?\d+(\.\d+)?(e[+-]\d+)?$|true$|false$)/.test(value))
    return readJson(value, place);
  const text = unquote(value);
  if (text === '') throw levelFault(place, `${key} needs a value`);
  if (/^[[{]/.test(text))
    return readJson(text, { line, path: key === 'goal' ? (text[0] === '[' ? '/goals' : '/goals/[]') : `/${key}` });
  switch (key) {
    case 'goal':
      return readGoal(joinThousands(text), place);
    case 'rules':
      return readRules(text, place);
    case 'stars':
      return wordsOf(withJoinedStars(value));
    case 'plugins':
      return wordsOf(text);
    case 'moves':
    case 'par':
    case 'seed':
      return joinThousands(text);
    case 'colors':
      return wordsOf(text).length > 1 ? pairsOf(wordsOf(text), place) : text;
    default:
      return text;
  }
}
