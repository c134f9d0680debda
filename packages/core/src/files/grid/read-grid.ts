import { quote } from '../../error.js';
import { parseTile } from '../../level/checked-tiles.js';
import type { Level } from '../../level/level.js';
import { type ParseOptions, parseLevel, parseTranslated } from '../../level/parse-level.js';
import { FREE_SYMBOLS } from '../../level/read-effects.js';
import { colorOfSymbol } from '../../level/tile.js';
import type { Rules } from '../../rules/tables.js';
import { parseSized } from '../flat-board.js';
import type { Legend } from '../legend.js';
import type { Warn } from '../warning.js';
import { isUnderline } from './frames.js';
import { isColumnLetters, withoutColumnNumbers, withoutLayerLabels, withoutRowNumbers } from './labels.js';
import { LevelData } from './level-data.js';
import { type Line, linesOf, type Row, withoutMargin } from './lines.js';
import { readProse } from './prose.js';
import { rowsIn, sortLines } from './sections.js';
import { settingOf } from './settings.js';
import { RowJudge } from './titles.js';

/** A colour with any mark that a special could have counts, so that a wrong mark is a faulty row and not a title. */
const cellTest =
  (legend: Legend, rules?: Rules) =>
  (cell: string): boolean =>
    legend.has(cell) ||
    parseTile(cell, rules?.effects, rules?.blockers) !== undefined ||
    (cell.length === 2 && colorOfSymbol(cell[0]) !== undefined && FREE_SYMBOLS.includes(cell[1]));

/** The rules decide which letters are cells, so they are read before anything else. */
function rulesOf(lines: readonly Line[], options: ParseOptions, legend: Legend): Rules {
  const settings = lines.flatMap((line) => settingOf(line, cellTest(legend)) ?? []);
  const file = new LevelData(settings.filter(({ key }) => key === 'rules' || key === 'plugins'));
  return file.parse((data) => parseLevel({ ...data, board: '.' }, options)).rules;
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

/** Reads a text, CSV or TSV file: perhaps a title and settings, then a board and its layers. */
export function readGrid(text: string, options: ParseOptions, legend: Legend, warn: Warn): Level {
  const lines = linesOf(text);
  const isCell = cellTest(legend, rulesOf(lines, options, legend));
  const [settings, sections] = sortLines(lines, isCell);
  const file = new LevelData(settings);
  const [prose, board, judge] = findBoard(rowsIn(sections.get('board') ?? [], isCell), isCell, warn);
  const title = readProse(prose, settings, judge, warn);
  file.data.name ??= title;
  for (const [path, section] of sections) {
    const layer = (): Row[] => rowsIn(section, isCell).filter((line) => !judge.isComment(line));
    const rows = path === 'board' ? board : withoutLayerLabels(layer(), { width: judge.width, height: board.length });
    file.setGrid(path, rows, withoutMargin(rows));
  }
  return file.parse((data) => parseSized(data, (shaped) => parseTranslated(shaped, options, legend.translate), warn));
}
