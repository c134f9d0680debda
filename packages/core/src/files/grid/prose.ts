// The lines above a board that are neither settings nor rows: one is the title, and none goes unmentioned.
import { quote } from '../../error.js';
import { levelFault } from '../../level/fault.js';
import { LIMITS } from '../../level/level.js';
import type { Warn } from '../warning.js';
import { type Line, type Row, trimFields, unquote } from './lines.js';
import { FIRST_KEYS, type Setting, TITLE_ADVICE } from './settings.js';

/** A line that is `exactly` a setting in other words is refused; a title that only `mentions` one gets a warning. */
const WORDINGS = [
  { key: 'moves', exactly: /^\d+ moves?$/i, mentions: /\b(moves?|turns)\b/i },
  { key: 'colors', exactly: /^\d+ colou?rs$/i, mentions: /\bcolou?rs\b/i },
  {
    key: 'goal',
    exactly: /^(collect (\d+ [a-z]+|[a-z]+ \d+)|score \d+)$/i,
    mentions: /\b(collect|score|points|target|goal|objective)\b/i,
  },
];

const textOf = ({ text }: Line): string => unquote(trimFields(text)).trim();

/** Whether a line has the shape of a setting, though not a key that `settingOf` would take. */
function isStraySetting({ text }: Line, isFirst: boolean): boolean {
  const bare = trimFields(text).replace(/"[^"]*"/g, (quoted) => quoted.slice(1, -1).replace(/[,;\t]/g, ' '));
  const firstWord = /^[a-z]+(?= ?\d*[:=,;\t])/i.exec(bare)?.[0].toLowerCase() ?? '';
  const endsInNumber = /\D[:=,;\t] ?\d+$/.test(bare);
  const isMoveLimit = /^(?:[a-z]+ moves|moves? [a-z]+) \d+$/i.test(bare);
  const hasFields = (isFirst ? /^[a-z_ -]+[,;\t]\S+$/i : /[,;\t]\S/).test(bare);
  return FIRST_KEYS.includes(firstWord) || endsInNumber || isMoveLimit || hasFields;
}

/** The title, if the lines hold one and no setting outranks it. */
export function readProse(lines: readonly Row[], settings: readonly Setting[], warn: Warn): string | undefined {
  const has = (key: string): boolean => settings.some((setting) => setting.key === key);
  const lacking = WORDINGS.filter(({ key }) => !has(key));
  const title = has('name') ? undefined : lines[0];
  for (const line of lines) {
    const text = textOf(line);
    const refuse = (cause: string): never => {
      throw levelFault({ line: line.number }, `${quote(text)} ${cause}${TITLE_ADVICE}`);
    };
    const worded = lacking.find(({ exactly }) => exactly.test(text.replace(/[\s,;]+/g, ' ')));
    if (worded) refuse(`reads as a setting; add a line that starts "${worded.key}:"`);
    const isFirst = line === lines[0] && settings.every((setting) => setting.line > line.number);
    if (isStraySetting(line, isFirst)) refuse('is neither a known setting nor a row');

    const mentioned = /\d/.test(text) ? lacking.find(({ mentions }) => mentions.test(text)) : undefined;
    const advice = mentioned ? `; to set that, add a line that starts "${mentioned.key}:"` : '';
    if (line !== title) warn(line.number, `${quote(text)} is neither a setting nor a row, and was skipped${advice}`);
    else if (mentioned) warn(line.number, `${quote(text)} was taken as the title${advice}`);
  }
  return title && textOf(title).slice(0, LIMITS.nameLength);
}
