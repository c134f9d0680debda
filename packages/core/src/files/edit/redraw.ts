// Changes the cells of a board or layer, and keeps the shape and the symbols that its author chose.
import { splitRow } from '../../level/rows.js';

export type Cells = readonly (readonly string[])[];

/** How a file writes a cell. `used` are the symbols that the grid has now, by their cells. */
export type Spell = (cell: string, used: ReadonlyMap<string, unknown>) => unknown;

const isCompact = (row: string): boolean => !/[\s,;|]/.test(row.trim().replace(/\|$/, ''));
const areLetters = (symbols: readonly unknown[]): boolean => symbols.every((symbol) => [...`${symbol}`].length === 1);

export const symbolsOf = (row: unknown, count: number): unknown[] =>
  Array.isArray(row) ? row : splitRow(row as string, () => count === 1);

/** Replaces symbols where they stand in a text. Columns that spaces line up stay in line. */
export function replaceSymbols(text: string, old: readonly unknown[], now: readonly unknown[], from = 0): string {
  const isAligned = /\S {2}/.test(text);
  let [done, rest] = [text.slice(0, from), text.slice(from)];
  for (const [at, symbol] of old.map(String).entries()) {
    const start = rest.indexOf(symbol);
    const put = `${now[at]}`;
    const gap = (isAligned && /^ +(?=\S)/.exec(rest.slice(start + symbol.length))?.[0]) || '';
    done += rest.slice(0, start) + (gap ? `${put} `.padEnd(symbol.length + gap.length) : put);
    rest = rest.slice(start + symbol.length + gap.length);
  }
  return done + rest;
}

/** A row of other symbols, written as `like` is. */
export function rowLike(like: unknown, old: readonly unknown[], now: readonly unknown[]): unknown {
  if (Array.isArray(like)) return now;
  const text = `${like}`;
  const isJoined = isCompact(text) && (old.length > 1 || now.length === 1);
  if (old.length === now.length && !(isJoined && !areLetters(now))) {
    const row = replaceSymbols(text, old, now);
    return row === text ? like : row;
  }
  const separator = /[,;\t] ?/.exec(text.trim())?.[0] ?? (isJoined && areLetters(now) ? '' : ' ');
  return /^\s*/.exec(text)?.[0] + now.join(separator) + text.slice(text.trimEnd().length);
}

/** The symbols for `after`. A cell that stays keeps its own. */
export function respelled(
  old: readonly (readonly unknown[])[],
  before: Cells,
  after: Cells,
  spell: Spell,
): unknown[][] {
  const used = new Map(
    before.flatMap((cells, row) => cells.map((cell, column) => [cell, old[row]?.[column]] as const)),
  );
  return after.map((cells, row) =>
    cells.map((cell, column) => (before[row]?.[column] === cell ? old[row][column] : spell(cell, used))),
  );
}

/** `written` holds `before`: as text, as rows or as one flat list. The result holds `after` in the same way. */
export function redraw(written: unknown, before: Cells, after: Cells, spell: Spell): unknown {
  const [height, width] = [before.length, before[0].length];
  const lines = typeof written === 'string' ? written.split('\n') : (written as unknown[]);
  const rows = lines.filter((line) => typeof line !== 'string' || line.trim() !== '');
  const isFlat = rows.length !== height;
  const flat = rows.length === 1 ? symbolsOf(rows[0], width * height) : rows;
  const old = before.map((_, row) =>
    isFlat ? flat.slice(row * width, (row + 1) * width) : symbolsOf(rows[row], width),
  );
  const now = respelled(old, before, after, spell);
  let drawn = now.map((symbols, row) =>
    rowLike(rows[Math.min(row, height - 1)], old[Math.min(row, height - 1)], symbols),
  );
  if (isFlat) drawn = rows.length === 1 ? [rowLike(rows[0], flat, now.flat())] : now.flat();
  return typeof written === 'string' ? drawn.join('\n') + /\s*$/.exec(written)?.[0].replace(/^[^\n]*/, '') : drawn;
}
