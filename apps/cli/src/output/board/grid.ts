import { type Board, boardRows, type Cell, type Level, makePosition, type Position } from '@gemfall/core';
import { colors } from '../colors.js';
import { beltArrows, coverMarks, EXIT, inkPiece, PAINT, SOURCE, SUBSCRIPTS, WALL_BELOW, WALL_BESIDE } from './marks.js';

const LEFT_MARGIN = '   ';

const isAt = (at: Position, row: number, column: number): boolean => at.row === row && at.column === column;

function hasWall({ walls }: Level, row: number, column: number, nextRow: number, nextColumn: number): boolean {
  const joins = (from: Position, to: Position): boolean => isAt(from, row, column) && isAt(to, nextRow, nextColumn);
  return walls.some(({ from, to }) => joins(from, to) || joins(to, from));
}

/** What follows each cell's symbol: its cover, jelly, paint and belt. */
function suffixesOf(level: Level, board: Board): string[][] {
  const [marks, arrows] = [coverMarks(level), beltArrows(level)];
  const layersOf = ({ cover, jelly, painted }: Cell): string =>
    [
      cover && marks.get(cover.name),
      cover && cover.layers > 1 && cover.layers,
      jelly && SUBSCRIPTS[jelly],
      painted && PAINT,
    ]
      .filter(Boolean)
      .join('');
  return board.map((cells, row) =>
    cells.map((cell, column) => (cell ? layersOf(cell) + (arrows.get(makePosition({ row, column })) ?? '') : '')),
  );
}

/** Wide enough from the start for what is likely to come, so that the board keeps its shape. */
function usualWidth({ rules, board, jelly, covers, paint, belts }: Level): number {
  const symbol = Math.max(rules.specials ? 2 : 1, ...board.flat().map(({ length }) => length));
  const suffixes = [jelly, Object.keys(covers)[0], paint, belts[0]].filter(Boolean).length;
  return Math.min(symbol + suffixes, Math.max(symbol, 4));
}

/** What lies between a cell and the one above it: the upper one's ways out, a wall, and the lower one's ways in. */
function drawGap(level: Level, row: number, column: number): { text: string; isWall: boolean } {
  const { sources, exits, portals } = level;
  const portalOut = portals.findIndex(({ from }) => isAt(from, row - 1, column));
  const portalIn = portals.findIndex(({ to }) => isAt(to, row, column));
  const marks = [
    exits?.some((at) => isAt(at, row - 1, column)) && EXIT,
    portalOut >= 0 && `${portalOut + 1}»`,
    portalIn >= 0 && `»${portalIn + 1}`,
    sources?.some((at) => isAt(at, row, column)) && SOURCE,
  ];
  return { text: marks.filter(Boolean).join(''), isWall: hasWall(level, row - 1, column, row, column) };
}

/** The board with its column letters and row numbers. `marked` cells are shown in brackets. */
export function drawBoard(level: Level, board: Board, marked: readonly Position[] = []): string[] {
  const symbols = boardRows(board, level.rules.effects, level.rules.blockers).map((row) => row.split(' '));
  const suffixes = suffixesOf(level, board);
  const gaps = Array.from({ length: board.length + 1 }, (_, row) =>
    board[0].map((_, column) => drawGap(level, row, column)),
  );
  const lengths = symbols.map((texts, row) => texts.map((text, column) => text.length + suffixes[row][column].length));
  const width = Math.max(usualWidth(level), ...lengths.flat(), ...gaps.flat().map(({ text }) => text.length - 1));
  const spacer = level.walls.some(({ from, to }) => from.row === to.row) ? ' ' : '';
  const marks = new Set(marked.map(makePosition));

  const drawCell = (cell: Cell | null, row: number, column: number): string => {
    const text = (cell ? inkPiece(level, symbols[row][column], cell) : ' ') + suffixes[row][column];
    const framed = marks.has(makePosition({ row, column })) ? `[${colors.inverse(text)}]` : ` ${text} `;
    const edge = hasWall(level, row, column, row, column + 1) ? WALL_BESIDE : spacer;
    return framed + ' '.repeat(width - lengths[row][column]) + edge;
  };
  const gapLines = (row: number): string[] => {
    const drawn = gaps[row].map(({ text, isWall }) => {
      const fill = isWall ? WALL_BELOW : ' ';
      return (fill + text).padEnd(width + 2, fill) + spacer;
    });
    return [LEFT_MARGIN + drawn.join('')].filter((line) => line.trim());
  };
  const letters = board[0].map((_, column) => ` ${makePosition({ row: 0, column })[0].padEnd(width)} ${spacer}`);
  const rows = board.flatMap((cells, row) => [
    `${colors.dim(String(row + 1).padStart(2))} ${cells.map((cell, column) => drawCell(cell, row, column)).join('')}`,
    ...gapLines(row + 1),
  ]);
  const heading = colors.dim(`${LEFT_MARGIN}${letters.join('')}`.trimEnd());
  return [heading, ...gapLines(0), ...rows].map((line) => line.trimEnd());
}
