// Takes a row out of what people paste around it: a note, a table's bars, or a printed list's brackets.
import { type IsCell, LONGEST_ROW, trimFields, withoutQuotes } from './lines.js';

const NOTE = /(?<=\S[\s,;]{1,40})(?:(\/\/).*|(#|<-+|←) *\p{L}{2}.*|(#) .*\p{L}{2}.*)$/u;
const UPRIGHTS = /[│┃║]/g;
/** A bar that would leave an empty cell behind it is a column laser's mark. */
const BAR = /(?<![^\s|])\||(?<!\\)\|(?!\s*\|)/;
const LIST_OPENING = /^(?:[\w.]+\()?\[|^\(.*,/;
const LIST_CLOSING = /\](?:, *dtype=.{1,40})?[\s,;)]{0,40}$/;

/** A table's border or a code fence. */
export function isBorder(text: string, isCell: IsCell): boolean {
  const bare = text.trim();
  if (/^```\w*$/.test(bare)) return true;
  const isLine = /^[-=+|:\s\u2500-\u257f]+$/.test(bare) && /[+|:][ :]?[-=]|- ?\||[\u2500\u2501\u2550]/.test(bare);
  // Colourless specials are written with the same marks.
  return isLine && (bare.includes('---') || ![...bare.replace(/\s/g, '')].every(isCell));
}

/** A line under a title, or a border with no corners. Amid rows with no bars it may be another game's row. */
export const isUnderline = (text: string): boolean => /^\s*([-=~])\1{2,}[\s,;]*$/.test(text);

export const isBarred = (text: string): boolean => /^\s*[|│┃║]/.test(text);

function withoutBars(row: string): string {
  const text = row.replace(UPRIGHTS, ' | ').trim();
  if (!/^\||^\d+ +\| |\s\|\s.*\s\|(\s|$)|^[^\s,;|]+(\|[^\s,;|]+){2,}$/.test(text)) return row;
  const inside = text.replace(/^\|/, '').replace(text.startsWith('|') ? /\|$/ : /\s\|$/, '');
  // Where spaces part the cells, the bars are only a frame, and one that follows a colour is a laser.
  const isSpaced =
    /[^\s|]\|? +[^\s|]/.test(inside) && !/(\s\|\s.*){2}/.test(inside) && !/^\s*\S+(\| \S+)+\s*$/.test(inside);
  const fields = isSpaced ? inside.split(/\s\|\s/) : `${inside} |`.split(BAR).slice(0, -1);
  return fields.map((field) => field.trim().replace('\\|', '|')).join(',');
}

/** `[[1 2] [3 4]]` is two rows and `['RB', 'GY']` too, while `[R][B]` is one. */
function listRows(row: string, isCell: IsCell): string[] {
  const lists = row
    .replace(/^[\w.]+\(/, '')
    .replace(LIST_CLOSING, '')
    .replace(/^([[(]*\(.*)\)[\s,]*$/, '$1')
    .replace(/(?<=\d)\.0*(?![^\s,\]])/g, '')
    .split(/[\])][\s,]*[[(]/)
    .map((list) => trimFields(list.replace(/^[\s[(]+|\]{1,4}\s*$/g, '')));
  const items = lists.map((list) => list.split(/[\s,]+/));
  if (items.every((list) => list.length === 1 && isCell(list[0]))) return [lists.join(' ')];
  const holdsRows = lists.length === 1 && items[0].every((item) => item.length > 2 && !isCell(item));
  return (holdsRows ? items[0] : lists).filter(Boolean);
}

export const opensList = (text: string): boolean => LIST_OPENING.test(text);

/** Bars that may as well be a table's as colourless lasers. */
export const isBarredThroughout = (text: string): boolean => /^\s*\|( ?[^\s|]+ ?\|){3,}\s*$/.test(text);

/** The rows that a line would hold, if it is no title. A mark that is a cell stays, unless borders show a table. */
export function unframe(text: string, isCell: IsCell, hasBorders: boolean): string[] {
  if (text.length > LONGEST_ROW) return [withoutQuotes(text)];
  const row = withoutQuotes(text).replace(NOTE, (note) => (isCell(note[0]) ? note : ''));
  const bare = row.trim();
  // Words after a bracket, as in `[draft] Caves`, make a title.
  const isList = (opensList(bare) && !/[\])] +\p{L}/u.test(bare)) || /^[^[]*\][\s,;)]*$/.test(bare);
  if (isList && !isCell('[')) return listRows(bare, isCell);
  return [isCell('|') && !hasBorders ? row : withoutBars(row)];
}
