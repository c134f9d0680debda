import { type FaultPlace, GemfallError, quote } from '../../error.js';
import { findName, levelFault, unknownName } from '../../level/fault.js';
import { rulesSchema } from '../../level/rules-schema.js';
import { PRESETS } from '../../rules/standard.js';
import { readJson } from '../json.js';
import { joinThousands } from '../thousands.js';
import { unquote } from './lines.js';
import { entriesOf, joinAfter, pairsOf, readGoal, readWords, wordsOf } from './lists.js';
import { KEYS, LISTS, type Setting, TITLE_ADVICE } from './settings.js';

/** Commas part the scores if that gives a rising list, and otherwise group digits. A sheet quotes a grouped number. */
function readStars({ value, line, isInFields }: Setting): string[] {
  const text = value.replace(/"\d{1,3},\d{3}"/g, joinThousands).replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3})/g, '');
  const parts = wordsOf(text);
  const rises = parts.every((part, at) => !/^0\d/.test(part) && !(Number(part) < Number(parts[at - 1])));
  if (isInFields && !text.includes('"')) return parts;
  if (!rises || /^\d,\d{3}$/.test(text)) return wordsOf(joinThousands(text));
  if (!/^\d{2,3},\d{3}$/.test(text)) return parts;
  throw levelFault({ line }, `${quote(text)} is one star or two; write ${parts.join('')} or ${parts.join(' ')}`);
}

/** `plain`, `plain minRun 4 freeSwaps true`, or `powerups catalogue mixer chest`. */
function readRules(value: string, place: FaultPlace): unknown {
  const words = wordsOf(value);
  if (words.length === 1) return words[0];
  joinAfter(words, /^catalogue$/i, (word) => !findName(word, Object.keys(rulesSchema.properties ?? {})));
  const startsWithPreset = words.length % 2 === 1 || findName(words[0] ?? '', PRESETS);
  return pairsOf(startsWithPreset ? ['preset', ...words] : words, place);
}

function readName(value: string, place: FaultPlace): unknown {
  const isJsonText = /^".*\\.*"$/s.test(value) && !/[^\\]""./s.test(value);
  return isJsonText ? readJson(value, undefined, place.line) : unquote(value);
}

/** A setting's value as a JSON level would hold it; the schema converts numbers and switches given as text. */
export function settingValue(setting: Setting): unknown {
  const { key, value, line } = setting;
  const place = { line };
  if (!KEYS.includes(key)) {
    const { message } = unknownName(place, 'setting', key, KEYS);
    throw new GemfallError('invalid-level', message + TITLE_ADVICE, { place });
  }
  if (key === 'name') return readName(value, place);
  if (key === 'meta' && /^("(?![[{]"")|-?\d+(\.\d+)?(e[+-]\d+)?$|true$|false$)/.test(value))
    return readJson(value, undefined, line);
  const text = unquote(value);
  if (key === 'paint' && !text.startsWith('['))
    throw levelFault(place, `paint's rows go below the board, after a line with only "paint"${TITLE_ADVICE}`);
  if (text === '') throw levelFault(place, `${key} needs a value`);
  if (text === 'null' && !LISTS.has(key)) return null;
  if (/^[[{]/.test(text)) {
    const path = `/${LISTS.get(key) ?? key}${LISTS.has(key) && text[0] === '{' ? '/[]' : ''}`;
    const data = readJson(text, (inner) => path + inner, line);
    const isOneBelt = key === 'belt' && Array.isArray(data) && typeof data[0] === 'string';
    return isOneBelt ? [data] : data;
  }
  switch (key) {
    case 'goal':
      return readGoal(text, place);
    case 'spawner':
      return readWords(text, 'piece', place);
    case 'group':
      return readWords(text, 'blocker', place);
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
      return readStars(setting);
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
