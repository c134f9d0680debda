import { quote } from '../../error.js';
import { FREE_SYMBOLS } from '../../level/read-effects.js';
import { colorOfSymbol, parseTile } from '../../level/tile.js';
import { standardBlockers, standardSpecials } from '../../rules/standard.js';
import type { Rules } from '../../rules/tables.js';
import type { Data } from '../data.js';
import type { Legend } from '../legend.js';
import type { Warn } from '../warning.js';
import { isUnderline } from './frames.js';
import { withoutLabels, withoutLayerLabels } from './labels.js';
import { LevelData } from './level-data.js';
import { fieldsOf, type IsCell, linesOf, type Row, withoutMargin } from './lines.js';
import { readProse } from './prose.js';
import { rowsIn, sortLines } from './sections.js';
import { settingOf } from './settings.js';
import { RowJudge } from './titles.js';

/** A colour with any mark that a special could have counts, so that a wrong mark is a faulty row and not a title. */
const cellTest =
  (legend: Legend, rules?: Rules): IsCell =>
  (cell) =>
    legend.has(cell) ||
    parseTile(cell, rules?.effects ?? standardSpecials, rules?.blockers ?? standardBlockers) !== undefined ||
    (cell.length === 2 && colorOfSymbol(cell[0]) !== undefined && FREE_SYMBOLS.includes(cell[1]));

/** Parts the board's rows from the prose above them. */
function findBoard(lines: readonly Row[], judge: RowJudge, warn: Warn): [prose: Row[], rows: Row[]] {
  const kept = lines
    .filter((line) => !judge.isComment(line))
    .map((line) => {
      const [row, note] = judge.splitNote(line) ?? [line.row];
      if (note) warn(line.number, `the note ${quote(note)} was skipped; start it with # to say so`);
      return { ...line, row };
    });
  const firstRow = Math.max(
    0,
    kept.findIndex((line) => judge.isRow(line)),
  );
  return [kept.slice(0, firstRow).filter((line) => !isUnderline(line.text)), kept.slice(firstRow)];
}

/**
 * Reads a text, CSV or TSV file: perhaps a title and settings, then a board and its layers. The rules decide what is a
 * cell, so `rulesOf` is asked for them first.
 */
export function readGrid(text: string, rulesOf: (data: Data) => Rules, legend: Legend, warn: Warn): LevelData {
  const lines = linesOf(text);
  const early = lines.flatMap((line) => settingOf(line, cellTest(legend)) ?? []);
  const rules = new LevelData(early.filter(({ key }) => key === 'rules' || key === 'plugins')).parse(rulesOf);
  const isCell = cellTest(legend, rules);
  const [settings, sections] = sortLines(lines, isCell);
  const candidates = rowsIn(sections.get('board')?.lines ?? [], isCell);
  const judge = new RowJudge(candidates, isCell);
  const [prose, labelled] = findBoard(candidates, judge, warn);
  const board = withoutLabels(labelled, isCell);
  const title = readProse(prose, settings, warn);
  const named = title ? [{ key: 'name', value: JSON.stringify(title), line: prose[0].number, isInFields: false }] : [];
  const file = new LevelData([...named, ...settings]);
  const size = { width: board[0] ? fieldsOf(board[0], isCell).length : 0, height: board.length };
  for (const [path, section] of sections) {
    const layer = (): Row[] => rowsIn(section.lines, isCell).filter((line) => !judge.isComment(line));
    const rows = path === 'board' ? board : withoutLayerLabels(layer(), size);
    file.setGrid(path, section.heading ?? labelled[0]?.number, rows, withoutMargin(rows));
  }
  return file;
}
