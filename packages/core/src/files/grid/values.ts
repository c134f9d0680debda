import { type FaultPlace, GemfallError } from '../../error.js';
import { findName, levelFault, unknownName } from '../../level/fault.js';
import { PRESETS } from '../../rules/standard.js';
import { readJson } from '../json.js';
import { joinThousands, joinThousandsInList } from '../thousands.js';
import { unquote } from './lines.js';
import { entriesOf, pairsOf, readGoal, readSpawner, wordsOf } from './lists.js';
import { KEYS, LISTS, type Setting, TITLE_ADVICE } from './settings.js';

/** A sheet quotes each field that has a comma: `"1,500","2,500"`, or all the scores in one. */
function withJoinedStars(value: string): string {
  const isOneNumber = /^"\d\d?,\d{3}"$/.test(value);
  if (isOneNumber || unquote(value).includes('"')) return value.replace(/"[^"]*"/g, joinThousands);
  return joinThousandsInList(unquote(value));
}

/** `plain`, or `plain minRun 4 freeSwaps true`. */
function readRules(value: string, place: FaultPlace): unknown {
  const words = wordsOf(value);
  if (words.length === 1) return words[0];
  const startsWithPreset = words.length % 2 === 1 || findName(words[0] ?? '', PRESETS);
  return pairsOf(startsWithPreset ? ['preset', ...words] : words, place);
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
  if (key === 'paint' && !text.startsWith('['))
    throw levelFault(place, `paint's rows go below the board, after a line with only "paint"${TITLE_ADVICE}`);
  if (text === '') throw levelFault(place, `${key} needs a value`);
  if (/^[[{]/.test(text)) {
    const path = `/${LISTS.get(key) ?? key}${LISTS.has(key) && text[0] === '{' ? '/[]' : ''}`;
    const data = readJson(text, { line, path });
    const isOneBelt = key === 'belt' && Array.isArray(data) && typeof data[0] === 'string';
    return isOneBelt ? [data] : data;
  }
  switch (key) {
    case 'goal':
      return readGoal(text, place);
    case 'spawner':
      return readSpawner(text, place);
    case 'belt':
      return [entriesOf(text)];
    case 'source':
    case 'exit':
    case 'portal':
    case 'wall':
    case 'reserveColors':
      return entriesOf(text);
    case 'covers':
      throw levelFault(place, `a cover's rows go below the board, after a line such as "cover ice"${TITLE_ADVICE}`);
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
