// Changes a grid file line by line.
import { changedKeys, type Data, GRID_KEYS, same } from '../data.js';
import type { LevelData } from '../grid/level-data.js';
import { gridSection, settingLines } from '../grid/write-grid.js';
import { replaceSymbols, respelled, rowLike, type Spell, symbolsOf } from './redraw.js';
import { cellsOf, spellDigit } from './revise.js';

const NUMBER = /(?<![\w.])\d+(\.\d+)?/g;

/** A setting's line with other numbers, if they are all that changed and each can be found for sure. */
function withNumbers(line: string, before: string, after: string, isInOrder: boolean): string | undefined {
  if (before.replace(NUMBER, '#') !== after.replace(NUMBER, '#')) return undefined;
  const [old, now] = [before, after].map((text) => text.match(NUMBER) ?? []);
  let [done, rest] = ['', line];
  for (const [at, number] of old.entries()) {
    if (number === now[at] && !isInOrder) continue;
    const grouped = number.replace('.', '\\.').replace(/(?<=\d)(?=(\d{3})+$)/g, '[,\\u00a0\\u2009\\u202f]?');
    const found = [...rest.matchAll(new RegExp(`(?<![\\w.])${grouped}(?![\\d.])`, 'g'))];
    if (found.length === 0 || (found.length > 1 && !isInOrder)) return undefined;
    const [{ index, 0: written }] = found;
    done += rest.slice(0, index) + (number === now[at] ? written : now[at]);
    rest = rest.slice(index + written.length);
  }
  return done + rest;
}

class GridEditor {
  /** What each line of the file has become. */
  private readonly lines: string[][];
  private readonly file: LevelData;
  /** Between a sheet's fields. */
  private readonly separator: string | undefined;

  constructor(text: string, file: LevelData) {
    this.lines = [[], ...text.split('\n').map((line) => [line])];
    this.file = file;
    this.separator = /[,;\t]/.exec(file.rowsOf('board')[0]?.text.trim() ?? '')?.[0];
  }

  toString(): string {
    return this.lines.flat().join('\n');
  }

  setSetting(key: string, before: Data, after: Data): void {
    const numbers = [...new Set(this.file.linesOf(key))];
    const [old, now] = [before, after].map((data) => settingLines(key, data));
    if (numbers.length === 0) {
      const first = this.file.linesOf('goals')[0] ?? this.file.linesOf('moves')[0] ?? this.file.headingOf('board');
      this.lines[first].unshift(...now.map((line) => this.asFields(line)));
      return;
    }
    const isPaired = numbers.length === old.length;
    for (const [at, number] of numbers.entries()) {
      const line = this.lines[number].pop() as string;
      const kept = isPaired && now[at] && withNumbers(line, old[at], now[at], key === 'stars');
      const mine = now.slice(at, at === numbers.length - 1 ? undefined : at + 1);
      this.lines[number].push(...mine.map((each, index) => (index === 0 && kept) || this.asFields(each)));
    }
  }

  setGrid(path: string, before: unknown, after: unknown, spell: Spell): void {
    const rows = this.file.rowsOf(path);
    const isBoard = path === 'board';
    const cells = after ? cellsOf(after, isBoard) : [];
    if (rows.length === 0) {
      const drawn = this.separator ? cells.map((row) => row.join(this.separator)) : (after as string[]);
      const last = this.lines.length - (this.lines.at(-1)?.[0] === '' ? 2 : 1);
      this.lines[last].push(...gridSection(path, drawn));
      return;
    }
    const oldCells = cellsOf(before, isBoard);
    const old = rows.map(({ row }) => symbolsOf(row.replace(/^[\s,;]+/, ''), oldCells[0].length));
    const now = respelled(old, oldCells, cells, spell);
    for (const [at, { number, row }] of rows.entries()) {
      const line = this.lines[number][0];
      const redrawn = (symbols: unknown[]): string => {
        if (!line.includes(row) && symbols.length === old[at].length) return replaceSymbols(line, old[at], symbols);
        const written = `${rowLike(row, old[at], symbols)}`;
        return line.includes(row) ? line.replace(row, () => written) : written;
      };
      this.lines[number].splice(0, 1, ...now.slice(at, at === rows.length - 1 ? undefined : at + 1).map(redrawn));
    }
    if (!after) this.lines[this.file.headingOf(path)] = [];
  }

  private asFields(line: string): string {
    const [, key, value] = /^(\w+): (.*)$/s.exec(line) as string[];
    if (!this.separator) return line;
    return (
      key + this.separator + (/[",;\t]/.test(value) && !/^"/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)
    );
  }
}

/** `text` was read as `file`, and says `before`. The result says `after`. */
export function editGrid(text: string, file: LevelData, before: Data, after: Data, spell: Spell): string {
  const editor = new GridEditor(text, file);
  const changed = changedKeys(before, after);
  // Grids come first, while each of their lines is still one line.
  for (const key of changed.filter((each) => GRID_KEYS.includes(each)))
    editor.setGrid(key, before[key], after[key], key === 'board' ? spell : spellDigit);
  const [old, now] = [before, after].map(({ covers }) => (covers ?? {}) as Data);
  for (const name of Object.keys({ ...old, ...now }).filter((each) => !same(old[each], now[each])))
    editor.setGrid(`covers.${name}`, old[name], now[name], spellDigit);
  for (const key of changed.filter((each) => each !== 'covers' && !GRID_KEYS.includes(each)))
    editor.setSetting(key, before, after);
  return editor.toString();
}
