import {
  type Board,
  boardRows,
  type Cell,
  edgesOn,
  type Level,
  makeMove,
  makePosition,
  type Position,
} from '@gemfall/core';
import { colors } from '../colors.js';
import {
  beltArrows,
  EDGE_BELOW,
  EDGE_BESIDE,
  EXIT,
  inkPiece,
  markOf,
  PAINT,
  rowMarks,
  SOURCE,
  SUBSCRIPTS,
  WALL_BELOW,
  WALL_BESIDE,
} from './marks.js';

type Marks = ReadonlyMap<string, string>;

const LEFT_MARGIN = '   ';

const isAt = (at: Position, row: number, column: number): boolean => at.row === row && at.column === column;

/** Each cell's symbol, and what follows it: its coat, covers, jelly, paint and belt. */
function textsOf(level: Level, board: Board, marks: Marks): [symbol: string, suffix: string][][] {
  const { effects, blockers } = level.rules;
  const symbols = boardRows(board, effects, blockers).map((row) => row.split(' '));
  const arrows = beltArrows(level);
  const textOf = (
    { piece, blocker = piece?.blocker, covers = [], jelly, painted }: Cell,
    at: Position,
  ): [string, string] => {
    const over = [piece?.coat ?? [], covers].flat().map((each) => markOf(marks, each));
    const colon = over.length > 0 && blocker && !blockers[blocker.name].symbol && ':';
    const suffix = [colon, ...over, jelly && SUBSCRIPTS[jelly], painted && PAINT, arrows.get(makePosition(at))];
    return [blocker ? markOf(marks, blocker) : symbols[at.row][at.column], suffix.filter(Boolean).join('')];
  };
  return board.map((cells, row) => cells.map((cell, column) => (cell ? textOf(cell, { row, column }) : [' ', ''])));
}

/** Wide enough from the start for what is likely to come, so that the board keeps its shape. */
function usualWidth({ rules, board, jelly, covers, paint, belts, groups }: Level, marks: Marks): number {
  const lengths = [
    ...board.flat().map((text) => (/^[a-z]|^[A-Z][a-z]/.test(text) ? 4 : text.length)),
    ...[...marks.values()].map(({ length }) => length),
  ];
  const symbol = Math.max(rules.specials ? 2 : 1, ...lengths);
  const suffixes = [jelly, Object.keys(covers)[0], paint, belts[0], groups[0]].filter(Boolean).length;
  return Math.min(symbol + suffixes, Math.max(symbol, 4));
}

/** What lies between a cell and the one above it: the upper one's ways out, and the lower one's ways in. */
function drawGap(level: Level, row: number, column: number): string {
  const { sources, exits, portals } = level;
  const portalOut = portals.findIndex(({ from }) => isAt(from, row - 1, column));
  const portalIn = portals.findIndex(({ to }) => isAt(to, row, column));
  const marks = [
    exits?.some((at) => isAt(at, row - 1, column)) && EXIT,
    portalOut >= 0 && `${portalOut + 1}»`,
    portalIn >= 0 && `»${portalIn + 1}`,
    sources?.some((at) => isAt(at, row, column)) && SOURCE,
  ];
  return marks.filter(Boolean).join('');
}

/** What stands between two places, by the name of the move across it: '' for a wall, and the mark of an edge. */
function barriersOf(
  { walls }: Level,
  board: Board,
  marks: Marks,
): (from: Position, to: Position) => string | undefined {
  const barriers = new Map([
    ...walls.flatMap(({ from, to }) =>
      [makeMove({ from, to }), makeMove({ from: to, to: from })].map((line) => [line, ''] as const),
    ),
    ...edgesOn(board).map(
      (edge) => [makeMove(edge), markOf(marks, { name: edge.blocker, layers: edge.layers })] as const,
    ),
  ]);
  return (from, to) => (from.row < 0 ? undefined : barriers.get(makeMove({ from, to })));
}

/** The room to the right of each column for its walls and edges. */
function spacersOf({ width, walls, edges }: Level): string[] {
  const least = Number(walls.some(({ from, to }) => from.row === to.row));
  return Array.from({ length: width }, (_, column) => {
    const beside = edges.filter(({ from, to }) => from.row === to.row && from.column === column);
    return ' '.repeat(Math.max(least, ...beside.map(({ layers }) => (layers > 1 ? 3 : 2))));
  });
}

/** The board with its column letters and row numbers. `marked` cells are shown in brackets. */
export function drawBoard(level: Level, board: Board, marked: readonly Position[] = []): string[] {
  const marks = rowMarks(level);
  const texts = textsOf(level, board, marks);
  const barrierAt = barriersOf(level, board, marks);
  const gaps = Array.from({ length: board.length + 1 }, (_, row) =>
    board[0].map((_, column) => {
      const barrier = barrierAt({ row: row - 1, column }, { row, column });
      return {
        text: (barrier ?? '') + drawGap(level, row, column),
        fill: barrier ? EDGE_BELOW : barrier === '' ? WALL_BELOW : ' ',
      };
    }),
  );
  const lengths = texts.map((cells) => cells.map((parts) => parts.join('').length));
  const width = Math.max(
    usualWidth(level, marks),
    ...lengths.flat(),
    ...gaps.flat().map(({ text }) => text.length - 1),
  );
  const spacers = spacersOf(level);
  const framed = new Set(marked.map(makePosition));

  const drawCell = (cell: Cell | null, row: number, column: number): string => {
    const [symbol, suffix] = texts[row][column];
    const text = (cell ? inkPiece(level, symbol, cell) : symbol) + suffix;
    const barrier = column + 1 < level.width ? barrierAt({ row, column }, { row, column: column + 1 }) : undefined;
    const side = barrier ? EDGE_BESIDE + barrier : barrier === '' ? WALL_BESIDE : '';
    const shown = framed.has(makePosition({ row, column })) ? `[${colors.inverse(text)}]` : ` ${text} `;
    return shown + ' '.repeat(width - lengths[row][column]) + side.padEnd(spacers[column].length);
  };
  const gapLines = (row: number): string[] => {
    const drawn = gaps[row].map(({ text, fill }, column) => (fill + text).padEnd(width + 2, fill) + spacers[column]);
    return [LEFT_MARGIN + drawn.join('')].filter((line) => line.trim());
  };
  const letters = spacers.map((spacer, column) => ` ${makePosition({ row: 0, column })[0].padEnd(width)} ${spacer}`);
  const rows = board.flatMap((cells, row) => [
    `${colors.dim(String(row + 1).padStart(2))} ${cells.map((cell, column) => drawCell(cell, row, column)).join('')}`,
    ...gapLines(row + 1),
  ]);
  const heading = colors.dim(`${LEFT_MARGIN}${letters.join('')}`.trimEnd());
  return [heading, ...gapLines(0), ...rows].map((line) => line.trimEnd());
}
