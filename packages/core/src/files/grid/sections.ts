import { levelFault } from '../../level/fault.js';
import { LIMITS } from '../../level/level.js';
import { isJson } from '../json.js';
import { FILE_LIMITS } from '../limits.js';
import { isBarred, isBarredThroughout, isBorder, isUnderline, opensList, unframe } from './frames.js';
import { withoutFirstNumber } from './labels.js';
import { fieldsOf, type IsCell, type Line, type Row, trimFields, withoutPadding, withoutQuotes } from './lines.js';
import { KEYS, type Setting, settingOf } from './settings.js';

/** The lines of the board and of each layer, by its path in the level. */
type Sections = Map<string, { readonly heading?: number; readonly lines: Line[] }>;

const LONG_LINE = 400;
const MOST_LONG_LINES = 30;
/** A border, a heading and a comment may stand between the board's last row and a layer. */
const LINES_ABOVE_LAYER = 6;

const SECTION_KEYS = ['board', 'jelly', 'locks'];
/** What YAML may have after such a key: a bar, and a comment. */
const OPENS_SECTION = /^\|?( *# *\p{L}\p{Ll}.*)?$/u;

/** The grid that a setting opens, with what is left of its line: `jelly:`, or a program's `tiles = [[1, 2],`. */
function openedBy({ key, value }: Setting, { text }: Line): [key: string, rest: string] | undefined {
  if (SECTION_KEYS.includes(key) && OPENS_SECTION.test(value)) return [key, ''];
  if (!opensList(value)) return undefined;
  if (SECTION_KEYS.includes(key)) return isJson(value) ? undefined : [key, value];
  return !KEYS.includes(key) && /^\s*\w+ *= *([\w.]+\()?\[\s*($|\[)/.test(text) ? ['board', value] : undefined;
}

const LATER_LAYER = /^(?:paint|covers?[\s:=,;]+([a-z][a-z\d-]*)) ?:? ?\|?$/i;

/** `paint` or `cover NAME`. Above the board these are titles, as they were before there were such layers. */
function laterLayer({ text }: Line): string | undefined {
  const [heading, name] = LATER_LAYER.exec(withoutQuotes(trimFields(text).slice(0, 100))) ?? [];
  return heading && (name ? `covers.${name.toLowerCase()}` : 'paint');
}

const holdsRow = (lines: readonly Line[], isCell: IsCell): boolean =>
  rowsIn(lines, isCell)
    .filter(({ row }) => !/^\W*\p{Lu}\p{Ll}+\W*$/u.test(row))
    .some((line) => fieldsOf(withoutFirstNumber(line), isCell).slice(-2).every(isCell));

/** Sorts lines into settings and grids. A layer ends at the next setting. */
export function sortLines(lines: readonly Line[], isCell: IsCell): [Setting[], Sections] {
  const settings: Setting[] = [];
  const board: Line[] = [];
  const sections: Sections = new Map([['board', { lines: board }]]);
  let open = board;
  for (const line of lines) {
    const setting = settingOf(line, isCell);
    const layer = laterLayer(line);
    const isBelow =
      layer && (settings.some(({ key }) => key === 'board') || holdsRow(board.slice(-LINES_ABOVE_LAYER), isCell));
    const [key, rest] = isBelow ? [layer] : ((setting && openedBy(setting, line)) ?? []);
    if (key) {
      open = sections.get(key)?.lines ?? [];
      sections.set(key, { heading: line.number, lines: open });
      if (rest) open.push({ ...line, text: rest });
    } else if (setting) {
      settings.push(setting);
      open = board;
    } else open.push(line);
  }
  return [settings, sections];
}

/** A section's lines without borders, each with the row that it would be. */
export function rowsIn(lines: readonly Line[], isCell: IsCell): Row[] {
  // Judging a line takes time that grows faster than its length.
  if (lines.filter(({ text }) => withoutPadding(text).length > LONG_LINE).length > MOST_LONG_LINES)
    throw levelFault('', `too many lines of over ${LONG_LINE} characters; the limit is ${MOST_LONG_LINES}`);
  const isTable = !isCell('|') && lines.some(({ text }) => isBarred(text));
  const hasBorders = lines.some(({ text }) => isBorder(text, isCell));
  const barred = lines.filter(({ text }) => isBarredThroughout(text));
  if (isCell('|') && !hasBorders && barred.length > 1 && barred.at(-1) === lines.at(-1)) {
    const ways = 'if they make a table, put a line |---| above it; if they are lasers, part the cells with commas';
    throw levelFault({ line: barred[0].number }, `under these rules a bar is also a cell; ${ways}`);
  }
  const rows = lines
    .filter(({ text }) => !isBorder(text, isCell) && !(isTable && isUnderline(text)))
    .flatMap((line) => unframe(withoutPadding(line.text), isCell, hasBorders).map((row) => ({ ...line, row })))
    .filter(({ row }) => /[^\s,;]/.test(row));
  if (rows.length > FILE_LIMITS.gridLines) throw levelFault('board', `too many rows; the limit is ${LIMITS.boardSide}`);
  return rows;
}
