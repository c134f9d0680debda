import { isJson } from '../json.js';
import { isBarred, isBorder, isUnderline, opensList, unframe } from './frames.js';
import type { Line, Row } from './lines.js';
import { KEYS, type Setting, settingOf } from './settings.js';

/** The lines of the board and of each layer, by the level's key. */
export type Sections<Item> = Map<string, Item[]>;

const SECTION_KEYS = ['board', 'jelly', 'locks'];

/** The grid that a setting opens, with what is left of its line: `jelly:`, or a program's `tiles = [[1, 2],`. */
function openedBy({ key, value }: Setting, { text }: Line): [key: string, rest: string] | undefined {
  if (SECTION_KEYS.includes(key) && /^\|?$/.test(value)) return [key, ''];
  if (!opensList(value)) return undefined;
  if (SECTION_KEYS.includes(key)) return isJson(value) ? undefined : [key, value];
  return !KEYS.includes(key) && /^\s*\w+ *= *([\w.]+\()?\[\s*($|\[)/.test(text) ? ['board', value] : undefined;
}

/** Sorts lines into settings and grids. A layer ends at the next setting. */
export function sortLines(lines: readonly Line[], isCell: (text: string) => boolean): [Setting[], Sections<Line>] {
  const settings: Setting[] = [];
  const board: Line[] = [];
  const sections: Sections<Line> = new Map([['board', board]]);
  let open = board;
  for (const line of lines) {
    const setting = settingOf(line, isCell);
    const [key, rest] = (setting && openedBy(setting, line)) ?? [];
    if (!setting) open.push(line);
    else if (key) {
      open = sections.get(key) ?? [];
      sections.set(key, open);
      if (rest) open.push({ ...line, text: rest });
    } else {
      settings.push(setting);
      open = board;
    }
  }
  return [settings, sections];
}

/** A section's lines without borders, each with the row that it would be. */
export function rowsIn(lines: readonly Line[], isCell: (text: string) => boolean): Row[] {
  const isTable = lines.some(({ text }) => isBarred(text));
  return lines
    .filter(({ text }) => !isBorder(text, isCell) && !(isTable && isUnderline(text)))
    .flatMap((line) => unframe(line.text, isCell).map((row) => ({ ...line, row })))
    .filter(({ row }) => /[^\s,;]/.test(row));
}
