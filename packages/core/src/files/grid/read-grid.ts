import { GemfallError, quote } from '../../error.js';
import { levelFault } from '../../level/fault.js';
import type { Level } from '../../level/level.js';
import { type ParseOptions, parseTranslated } from '../../level/parse-level.js';
import { FREE_SYMBOLS } from '../../level/read-rules.js';
import { colorOfSymbol, parseTile } from '../../level/tile.js';
import { parseSized } from '../flat-board.js';
import type { Legend } from '../legend.js';
import type { Warn } from '../warning.js';
import { isUnderline } from './frames.js';
import { isColumnLetters, withoutColumnNumbers, withoutLayerLabels, withoutRowNumbers } from './labels.js';
import { linesOf, type Row, withoutMargin } from './lines.js';
import { readProse } from './prose.js';
import { rowsIn, type Sections, sortLines } from './sections.js';
import { type Setting, TITLE_ADVICE } from './settings.js';
import { RowJudge } from './titles.js';
import { settingValue } from './values.js';

function dataOf(settings: readonly Setting[]): Record<string, unknown> {
  const data: Record<string, unknown> = {};
  const goals: unknown[] = [];
  for (const setting of settings) {
    const value = settingValue(setting);
    if (setting.key === 'goal') goals.push(value);
    else if (setting.key in data) throw levelFault({ line: setting.line }, `${setting.key} is given twice`);
    else data[setting.key] = value;
  }
  return { ...data, goals: goals.flat() };
}

/** Adds the file's line to a fault in a row, cell or key of the level. */
function withLine(error: GemfallError, settings: readonly Setting[], grids: Sections<Row>): GemfallError {
  const { key: path = '', row } = error.place ?? {};
  const [key, entry = 1] = path.split(/[.[\]]/);
  const given = settings.filter((setting) => setting.key === (key === 'goals' ? 'goal' : key));
  const written = row === undefined ? undefined : grids.get(path)?.[row];
  const line = written?.number ?? (given[Number(entry) - 1] ?? given[0])?.line;
  if (!line) return error;
  const advice = key === 'board' && row === 0 && /\p{L}{3}/u.test(written?.text ?? '') ? TITLE_ADVICE : '';
  const details = { place: { ...error.place, line }, remedy: error.remedy };
  return new GemfallError(error.code, `line ${line}, ${error.message}${advice}`, details);
}

/** Parts the board's rows from the prose above them. */
function findBoard(lines: readonly Row[], isCell: (text: string) => boolean, warn: Warn): [Row[], Row[], RowJudge] {
  const unnumbered = withoutRowNumbers(lines, isCell, warn);
  const judge = new RowJudge(unnumbered, isCell);
  const kept = unnumbered
    .filter((line) => !judge.isComment(line))
    .map((line) => {
      const [row, note] = judge.splitNote(line) ?? [line.row];
      if (note) warn(line.number, `the note ${quote(note)} was skipped; start it with # to say so`);
      return { ...line, row };
    });
  // With no likely row at all, every line is one, so that the message names the first bad cell.
  const firstRow = Math.max(
    0,
    kept.findIndex((line) => judge.isRow(line) && !isColumnLetters(line, isCell)),
  );
  const prose = kept.slice(0, firstRow).filter((line) => !isColumnLetters(line, isCell) && !isUnderline(line.text));
  return [prose, withoutColumnNumbers(kept.slice(firstRow), isCell, warn), judge];
}

/** Reads a text, CSV or TSV file: perhaps a title and settings, then a board. */
export function readGrid(text: string, options: ParseOptions, legend: Legend, warn: Warn): Level {
  // The level's own specials are not known yet, so any mark that one could have will do.
  const isCell = (cell: string): boolean =>
    legend.has(cell) ||
    parseTile(cell) !== undefined ||
    (cell.length === 2 && colorOfSymbol(cell[0]) !== undefined && FREE_SYMBOLS.includes(cell[1]));
  const [settings, sections] = sortLines(linesOf(text), isCell);
  const data = dataOf(settings);
  const [prose, board, judge] = findBoard(rowsIn(sections.get('board') ?? [], isCell), isCell, warn);
  const title = readProse(prose, settings, judge, warn);
  data.name ??= title;
  const grids: Sections<Row> = new Map();
  for (const [key, lines] of sections) {
    const layer = (): Row[] => rowsIn(lines, isCell).filter((line) => !judge.isComment(line));
    const rows = key === 'board' ? board : withoutLayerLabels(layer(), { width: judge.width, height: board.length });
    if (key in data && rows.length > 0) throw levelFault({ line: rows[0].number }, `${key} is given twice`);
    grids.set(key, rows);
    data[key] ??= withoutMargin(rows);
  }
  try {
    return parseSized(data, (shaped) => parseTranslated(shaped, options, legend.translate), warn);
  } catch (error) {
    throw error instanceof GemfallError ? withLine(error, settings, grids) : error;
  }
}
