// A studio's own JSON or YAML, seen through a project's `files`.
import { isRecord } from '../../arguments.js';
import { printable, quote } from '../../error.js';
import { findName, levelFault } from '../../level/fault.js';
import { splitRow } from '../../level/rows.js';
import { colorOfSymbol } from '../../level/tile.js';
import { validate } from '../../level/validate.js';
import { type Data, keyIn, mapGrids, mapValues } from '../data.js';
import type { Warn } from '../warning.js';
import { copied, stepsOf, valueAt } from './key-paths.js';
import type { FileMapping, Project } from './project.js';
import { LEVEL_KEYS } from './schema.js';

/** A key of the same name as these is taken for the studio's own. */
const NEVER_OURS = ['meta', 'plugins'];
const firstStep = (path: string): string => path.split('.')[0];

/** In a grid, YAML's null is read as it looks. */
const isNull = (symbol: unknown): boolean => /^(~|null)$/.test(`${symbol}`);

/** What a symbol that the legend lacks would pass for by chance: 5 is purple, and `s` a stone. */
const isLookalike = (symbol: string): boolean => /^(\d+|[a-z]\d?|null)$/.test(symbol);

/** And what would, in a form that has its own symbols even for gems: `W` may be a wall there, and is white here. */
const isLookalikeAmongOwn = (symbol: string): boolean => /^([A-Z]\d?|[.*])$/.test(symbol);

export class Mapping {
  readonly isBottomUp: boolean;
  readonly legend: Readonly<Record<string, string>>;
  private readonly pairs: [theirs: string, ours: string][];
  private readonly named: string[];
  private readonly defaults: Data;
  private readonly hasOwnGems: boolean;

  constructor({ keys = {}, legend = {}, firstRow }: FileMapping, defaults: Project['defaults'] = {}) {
    this.isBottomUp = firstRow === 'bottom';
    this.legend = legend;
    this.pairs = Object.entries(keys).filter((pair): pair is [string, string] => pair[1] !== null);
    this.named = Object.keys(keys).map(firstStep);
    this.defaults = defaults;
    this.hasOwnGems = this.maps('board') && Object.values(legend).some((cell) => cell === '?' || colorOfSymbol(cell));
  }

  /** A file that has a `board` where the studio's have another key for it is one of Gemfall's. */
  fits(file: unknown): file is Data {
    const theirs = this.pairs.find(([, ours]) => ours === 'board')?.[0];
    if (!isRecord(file) || theirs === undefined) return isRecord(file);
    return valueAt(file, stepsOf(theirs, file)) !== undefined || !keyIn(file, 'board');
  }

  /** The path that a value would have in a level, for the readers that treat rows and counts specially. */
  readonly levelPath = (path: string): string => {
    const slashed = (dotted: string): string => `/${dotted.replaceAll('.', '/').replace(/\*|\b\d+\b/g, '[]')}`;
    const pair = this.pairs.find(([theirs]) => `${path}/`.startsWith(`${slashed(theirs)}/`));
    return pair ? slashed(pair[1]) + path.slice(slashed(pair[0]).length) : path;
  };

  /** Whether the studio's form has a place for a key of a level. */
  holds(key: string, file: Data): boolean {
    return this.pairs.length === 0 || this.maps(key) || key in this.sharedKeys(file, () => {});
  }

  maps(key: string): boolean {
    return this.pairs.some(([, ours]) => firstStep(ours) === key);
  }

  /** The file's values under a level's keys, spelled as the file has them. A part of a key is laid over its default. */
  toOurs(file: Data, warn: Warn): Data {
    let data = this.sharedKeys(file, warn);
    for (const [theirs, ours] of this.pairs) {
      const [key, from] = [firstStep(ours), stepsOf(theirs, file)];
      const value = valueAt(file, from.includes('*') ? from.slice(0, from.indexOf('*')) : from);
      const isPresent = value !== undefined;
      if (!isPresent && key === 'board' && !this.defaults.board)
        throw levelFault(printable(theirs), "this key is required, as the project's files.keys makes it the board");
      if (key === 'moves' && (value === null || !(isPresent || key in this.defaults)))
        warn(undefined, `there is no ${printable(theirs)}, so the level has no limit on moves`);
      if (!isPresent) continue;
      // The last entry of a default list stands for any further ones.
      const start = this.defaults[key];
      const entries = from.includes('*') && value;
      const padded =
        Array.isArray(start) && Array.isArray(entries) && entries.map((_, at) => start[at] ?? start.at(-1));
      data = copied(file, from, { [key]: padded || start, ...data }, ours.split('.')) as Data;
    }
    return data;
  }

  /** The file with the `changed` keys of `data` put back in its own places. */
  toTheirs(file: Data, data: Data, changed: readonly string[]): Data {
    const pairs = [...this.pairs, ...changed.filter((key) => !this.maps(key)).map((key) => [key, key])];
    return pairs
      .filter(([, ours]) => changed.includes(firstStep(ours)))
      .reduce((now, [theirs, ours]) => copied(data, ours.split('.'), now, stepsOf(theirs, file)) as Data, file);
  }

  /** Data whose grids are in rows, with Gemfall's cells and the top row first. */
  respell(data: Data): Data {
    const goals = Array.isArray(data.goals) && data.goals.map((goal) => this.withColor(goal));
    return mapGrids({ ...data, ...(goals && { goals }) }, (grid, key) => {
      const written = typeof grid === 'string' ? grid.split('\n').filter((line) => line.trim()) : grid;
      if (!Array.isArray(written)) return grid;
      if (written.flat().some(isRecord))
        throw levelFault(key, `its cells are objects; map one of their keys, as in "tiles.*.type: ${key}.*"`);
      const rows = this.isBottomUp ? [...written].reverse() : written;
      if (key !== 'board')
        return rows.map((row) => (Array.isArray(row) ? row.map((cell) => (isNull(cell) ? 0 : cell)) : row));
      return Object.keys(this.legend).length === 0 ? rows : rows.map((row, at) => this.cellsOf(row, at));
    });
  }

  cellOf(symbol: unknown): string | undefined {
    const symbols = Object.keys(this.legend);
    const spellings = isNull(symbol) ? ['null', '~'] : [`${symbol}`];
    const listed = spellings.find((each) => symbols.includes(each)) ?? findName(spellings[0], symbols);
    return listed === undefined ? undefined : this.legend[listed];
  }

  private cellsOf(written: unknown, row: number): string[] {
    const symbols = splitRow(written as string, (text) => this.cellOf(text) !== undefined);
    return symbols.map((symbol, column) => {
      const cell = this.cellOf(symbol);
      const isDoubtful = isLookalike(symbol) || (this.hasOwnGems && isLookalikeAmongOwn(symbol));
      if (cell !== undefined || !isDoubtful) return cell ?? symbol;
      throw levelFault({ key: 'board', row, column }, `${quote(symbol)} is not in the project's files.legend`);
    });
  }

  private withColor(goal: unknown): unknown {
    if (!isRecord(goal)) return goal;
    return mapValues(goal, (value, key) => (findName(key, ['color']) && value !== null && this.cellOf(value)) || value);
  }

  /** The keys that the studio happens to call as Gemfall does. One that holds something else is theirs alone. */
  private sharedKeys(file: Data, warn: Warn): Data {
    const shared: Data = {};
    for (const [written, value] of Object.entries(file)) {
      const key = findName(written, Object.keys(LEVEL_KEYS)) as keyof typeof LEVEL_KEYS | undefined;
      if (!key || NEVER_OURS.includes(key) || findName(written, this.named) || this.maps(key)) continue;
      if (key in shared) throw levelFault(key, 'this key is given twice');
      try {
        if (this.pairs.length > 0 && value !== null && !/^(board|moves)$/.test(key))
          validate(LEVEL_KEYS[key], value, key);
        shared[key] = value;
      } catch {
        warn(undefined, `${key} is not in Gemfall's form, and was ignored; map it, or map it to null, in files.keys`);
      }
    }
    return shared;
  }
}
