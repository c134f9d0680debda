import {
  type Board,
  boardRows,
  type Cell,
  type Color,
  type GameState,
  type Level,
  makePosition,
  type Position,
} from '@gemfall/core';
import { colors } from './colors.js';
import { counted, grouped, plainText } from './text.js';

type Paint = (text: string) => string;

const PAINTS: Record<Color, Paint> = {
  red: colors.redBright,
  blue: colors.blueBright,
  green: colors.greenBright,
  yellow: colors.yellowBright,
  purple: colors.magentaBright,
  orange: (text) => (colors.isColorSupported ? `\x1b[38;5;208m${text}\x1b[39m` : text),
  white: (text) => text,
  cyan: colors.cyanBright,
};

const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';
const LEFT_MARGIN = '   ';

function paintPiece(text: string, cell: Cell | null): string {
  if (!cell?.piece) return cell?.stone || cell?.crate ? text : colors.dim(text);
  const painted = cell.piece.color ? PAINTS[cell.piece.color](text) : text;
  return cell.piece.kind === 'gem' ? painted : colors.bold(painted);
}

/** Every mark is a character as well as a colour, so the board reads the same without colour. */
function drawCell(symbol: string, cell: Cell | null, isMarked: boolean, width: number): string {
  const layers = `${cell?.locked ? '#' : ''}${cell?.jelly ? SUBSCRIPTS[cell.jelly] : ''}`;
  const text = cell ? symbol : ' ';
  const painted = paintPiece(text, cell) + layers;
  const padding = ' '.repeat(Math.max(0, width - text.length - layers.length));
  return isMarked ? `[${colors.inverse(painted)}]${padding}` : ` ${painted} ${padding}`;
}

/** The board with its column letters and row numbers. `marked` cells are shown in brackets. */
export function drawBoard(level: Level, board: Board, marked: readonly Position[] = []): string[] {
  const symbols = boardRows(board, level.rules.effects).map((row) => row.split(' '));
  const marks = new Set(marked.map(makePosition));
  const width = 1 + Number(level.jelly !== null) + Number(level.locks !== null) + Number(hasWideCells(level, symbols));
  const letters = board[0].map((_, column) => ` ${makePosition({ row: 0, column })[0].padEnd(width)} `);
  const rows = board.map((cells, row) => {
    const drawn = cells.map((cell, column) =>
      drawCell(symbols[row][column], cell, marks.has(makePosition({ row, column })), width),
    );
    return `${colors.dim(String(row + 1).padStart(2))} ${drawn.join('')}`.trimEnd();
  });
  return [colors.dim(`${LEFT_MARGIN}${letters.join('')}`.trimEnd()), ...rows];
}

/** Where specials can appear the columns are wide from the start, so that the board keeps its shape. */
function hasWideCells(level: Level, symbols: readonly string[][]): boolean {
  return level.rules.specials || symbols.some((row) => row.some((symbol) => symbol.length > 1));
}

function describeQueues({ rules }: Level, { queues }: GameState): string[] {
  const shown = queues.flatMap(({ next, more }, column) => {
    if (next.length === 0) return [];
    const cells = next.map((look) => ({ piece: { id: 0, ...look }, locked: false, stone: false, crate: 0, jelly: 0 }));
    const pieces = boardRows([cells], rules.effects)[0].split(' ');
    const painted = pieces.map((symbol, index) => paintPiece(symbol, cells[index])).join('');
    return [`${makePosition({ row: 0, column })[0]}: ${painted}${more ? '…' : ''}`];
  });
  return shown.length > 0 ? [`Next in  ${shown.join('  ')}`] : [];
}

/** The board, then the visible queues, score, moves left and goals. */
export function drawState(level: Level, state: GameState, marked?: readonly Position[]): string[] {
  const movesLeft = state.movesLeft === null ? 'no move limit' : `${counted(state.movesLeft, 'move')} left`;
  const goals = state.goals.map(({ label, target, left }) => {
    const progress = left === 0 ? colors.green('done') : `${grouped(left)} of ${grouped(target)} to go`;
    return `Goal: ${plainText(label)}, ${progress}`;
  });
  return [
    ...drawBoard(level, state.board, marked),
    '',
    ...describeQueues(level, state),
    `Score ${grouped(state.score)}, ${movesLeft}`,
    ...goals,
  ];
}
