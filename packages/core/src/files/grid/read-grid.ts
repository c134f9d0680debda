import { GemfallError } from '../../error.js';
import { levelFault } from '../../level/fault.js';
import { type Level, LIMITS } from '../../level/level.js';
import { type ParseOptions, parseTranslated } from '../../level/parse-level.js';
import { FREE_SYMBOLS } from '../../level/read-rules.js';
import { colorOfSymbol, parseTile } from '../../level/tile.js';
import type { Legend } from '../legend.js';
import { type Line, linesOf, rowsOf, trimFields, unquote } from './lines.js';
import {
  refuseStraySetting,
  refuseWordedSetting,
  type Setting,
  settingOf,
  settingValue,
  TITLE_ADVICE,
} from './settings.js';
import { isColumnLetters, RowJudge } from './titles.js';

type Sections = Record<string, Line[]>;

const SECTION_KEYS = ['board', 'jelly', 'locks'];

/** Sorts lines into settings and grids. `jelly:` or `locks:` starts a layer, which ends at the next setting. */
function sortLines(lines: readonly Line[], isCell: (text: string) => boolean): [Setting[], Sections] {
  const settings: Setting[] = [];
  const sections: Sections = { board: [] };
  let open = sections.board;
  for (const line of lines) {
    const setting = settingOf(line, isCell);
    if (!setting) open.push(line);
    else if (SECTION_KEYS.includes(setting.key) && /^\|?$/.test(setting.value)) {
      sections[setting.key] ??= [];
      open = sections[setting.key];
    } else {
      settings.push(setting);
      open = sections.board;
    }
  }
  return [settings, sections];
}

function dataOf(settings: readonly Setting[]): Record<string, unknown> {
  const data: Record<string, unknown> = {};
  const goals: unknown[] = [];
  for (const setting of settings) {
    const value = settingValue(setting);
    if (setting.key === 'goal') goals.push(value);
    else if (setting.key in data) throw levelFault(`line ${setting.line}`, `${setting.key} is given twice`);
    else data[setting.key] = value;
  }
  return { ...data, goals: goals.flat() };
}

/** The first of the lines above the board that are not settings; any others are notes. */
function titleOf(above: readonly Line[], settings: readonly Setting[]): string | undefined {
  const lines = above.filter(({ text }) => !isColumnLetters(text.split(/[\s,;"]+/).filter(Boolean)));
  for (const line of lines) {
    refuseWordedSetting(line, settings);
    refuseStraySetting(line, line === lines[0] && settings.every((setting) => setting.line > line.number));
  }
  return lines[0] && unquote(trimFields(lines[0].text)).trim().slice(0, LIMITS.nameLength);
}

/** Adds the file's line to a fault that names a row, cell or key of the level. */
function withLine(error: GemfallError, settings: readonly Setting[], sections: Sections): GemfallError {
  const [, key = '', row, goal] = /^([a-z]+)(?: (?:row |cell [a-z])(\d+)|\[(\d+))?/.exec(error.message) ?? [];
  const setting = settings.filter((each) => each.key === key.replace('goals', 'goal'));
  const line = row ? sections[key]?.[Number(row) - 1]?.number : setting[key === 'goals' ? Number(goal) - 1 : 0]?.line;
  const advice = key === 'board' && row === '1' && /\p{L}{3}/u.test(sections.board[0].text) ? TITLE_ADVICE : '';
  return line ? levelFault('', `line ${line}, ${error.message}${advice}`) : error;
}

/** Reads a text, CSV or TSV file: perhaps a title and settings, then a board. */
export function readGrid(text: string, options: ParseOptions, legend: Legend): Level {
  // The level's own specials are not known yet, so any mark that one could have will do.
  const isCell = (cell: string): boolean =>
    legend.has(cell) ||
    parseTile(cell) !== undefined ||
    (cell.length === 2 && colorOfSymbol(cell[0]) !== undefined && FREE_SYMBOLS.includes(cell[1]));
  const [settings, sections] = sortLines(linesOf(text), isCell);
  const data = dataOf(settings);
  const judge = new RowJudge(sections.board, isCell);
  for (const key of Object.keys(sections)) sections[key] = sections[key].filter((line) => !judge.isComment(line));

  // With no likely row at all, every line is one, so that the message names the first bad cell.
  const firstRow = sections.board.findIndex((line) => judge.isRow(line));
  const title = titleOf(sections.board.splice(0, firstRow), settings);
  data.name ??= title;
  for (const [key, lines] of Object.entries(sections)) {
    if (key in data && lines.length > 0) throw levelFault(`line ${lines[0].number}`, `${key} is given twice`);
    data[key] ??= rowsOf(lines);
  }
  try {
    return parseTranslated(data, options, legend.translate);
  } catch (error) {
    throw error instanceof GemfallError ? withLine(error, settings, sections) : error;
  }
}
