import { GemfallError } from '../../error.js';
import { levelFault } from '../../level/fault.js';
import type { Row } from './lines.js';
import { LISTS, type Setting, TITLE_ADVICE } from './settings.js';
import { settingValue } from './values.js';

/** A faulty row of the board may have been meant as a title, or as a layer's heading. */
function adviceOnRow(text: string, isFirst: boolean, next = ''): string {
  const hasWords = (line: string): boolean => /\p{Ll}{3}|[^ -~\s]/u.test(line);
  if (isFirst) return (/\p{L}{3}/u.test(text) || hasWords(text)) && !hasWords(next) ? TITLE_ADVICE : '';
  return /^\W*[A-Za-z][a-z]{2,}\W*$/.test(text)
    ? ' (a layer starts with "jelly", "locks", "paint" or "cover NAME")'
    : '';
}

/** A grid file's settings as a level's data, and the line that each came from. */
export class LevelData {
  readonly data: Record<string, unknown> = {};
  /** For a list, the line of each entry. */
  private readonly lines = new Map<string, number[]>();
  private readonly grids = new Map<string, { heading: number; rows: Row[] }>();

  private readonly settings: readonly Setting[];

  constructor(settings: readonly Setting[]) {
    this.settings = settings;
    for (const setting of settings) {
      const value = settingValue(setting);
      const list = LISTS.get(setting.key);
      if (list) this.append(list, [value].flat(), setting.line);
      else this.set(setting.key, value, setting.line);
    }
  }

  linesOf(key: string): readonly number[] {
    return this.settings.flatMap((setting) => ((LISTS.get(setting.key) ?? setting.key) === key ? setting.line : []));
  }

  rowsOf(path: string): readonly Row[] {
    return this.grids.get(path.toLowerCase())?.rows ?? [];
  }

  /** The line on which a grid starts. */
  headingOf(path: string): number {
    return this.grids.get(path.toLowerCase())?.heading ?? 1;
  }

  /** `path` is `board`, a layer's key, or `covers.NAME`. */
  setGrid(path: string, heading: number, rows: Row[], texts: string[]): void {
    this.grids.set(path, { heading, rows });
    const [key, name] = path.split('.');
    if (name === undefined && !(key in this.data)) this.data[key] = texts;
    else if (rows.length > 0 && (name === undefined || this.lines.has(key)))
      throw levelFault({ line: rows[0].number }, `${key} is given twice`);
    else if (name !== undefined) this.data[key] = { ...(this.data[key] as object), [name]: texts };
  }

  /** Runs a parser of the data, and adds the file's line to its fault. */
  parse<Result>(parser: (data: Record<string, unknown>) => Result): Result {
    try {
      return parser(this.data);
    } catch (error) {
      throw error instanceof GemfallError ? this.withLine(error) : error;
    }
  }

  private set(key: string, value: unknown, line: number): void {
    if (key in this.data) throw levelFault({ line }, `${key} is given twice`);
    this.data[key] = value;
    this.lines.set(key, [line]);
  }

  private append(key: string, entries: readonly unknown[], line: number): void {
    this.data[key] = [...((this.data[key] as unknown[] | undefined) ?? []), ...entries];
    this.lines.set(key, [...(this.lines.get(key) ?? []), ...entries.map(() => line)]);
  }

  private withLine(error: GemfallError): GemfallError {
    const { key: path = '', row } = error.place ?? {};
    const [key, entry] = path.split(/[.[\]]/);
    const written = this.rowsOf(path)[row ?? (key === 'board' ? -1 : 0)];
    const given = this.lines.get(key) ?? [];
    const line = written?.number ?? given[Number(entry) - 1] ?? given[0];
    if (!line) return error;
    const advice = key === 'board' && written ? adviceOnRow(written.text, row === 0, this.rowsOf(key)[1]?.text) : '';
    const details = { place: { ...error.place, line }, remedy: error.remedy };
    return new GemfallError(error.code, `line ${line}, ${error.message}${advice}`, details);
  }
}
