import { type ComboCells, hitCells } from './blasts.js';
import { colorOf, crateLayers, isGemOrSpecial, type Square, type Squares } from './board.js';
import { groupIntoMatches, type Run } from './runs.js';

export interface RoundInput {
  readonly runs: readonly Run[];
  readonly combo: ComboCells | null;
  readonly swapped: readonly Square[];
  readonly leavesSpecials: boolean;
}

export interface RoundResult {
  /** Before the multiplier. */
  readonly points: number;
  /** The colour of each cleared piece, null for a rainbow. */
  readonly cleared: readonly (string | null)[];
}

function rewardOf(match: readonly Run[]): string | null {
  const [run] = match;
  if (match.some(({ length }) => length >= 5)) return '*';
  if (match.length >= 2) return `${colorOf(run[0])}+`;
  if (run.length === 4) return `${colorOf(run[0])}${run[0].row === run[1].row ? '-' : '|'}`;
  return null;
}

function placeOfReward(match: readonly Run[], swapped: readonly Square[]): Square | undefined {
  const cells = match
    .flat()
    .filter((square) => !square.locked)
    .sort((first, second) => second.row - first.row || first.column - second.column);
  const isShared = (square: Square): boolean => match.filter((run) => run.includes(square)).length > 1;
  return cells.find((square) => swapped.includes(square)) ?? cells.find(isShared) ?? cells[0];
}

function cratesBeside(board: Squares, { row, column }: Square): Square[] {
  return [board[row - 1]?.[column], board[row + 1]?.[column], board[row][column - 1], board[row][column + 1]].filter(
    (square) => square && crateLayers(square) > 0,
  );
}

/** One round, up to but not including the settling. */
export function playRound(board: Squares, { runs, combo, swapped, leavesSpecials }: RoundInput): RoundResult {
  const runCells = new Set(runs.flat());
  const hit = hitCells(board, runCells, combo);
  for (const square of runCells) for (const crate of cratesBeside(board, square)) hit.add(crate);
  const rewards = (leavesSpecials ? groupIntoMatches(runs) : []).map((match) => ({
    text: rewardOf(match),
    square: placeOfReward(match, swapped),
  }));

  let points = runs.reduce((sum, run) => sum + 30 * (run.length - 2), 0);
  const cleared: (string | null)[] = [];
  for (const square of hit) {
    const layers = crateLayers(square);
    if (square.locked) square.locked = false;
    else if (layers > 0) square.text = ['.', 'X'][layers - 1] ?? `X${layers - 1}`;
    else if (isGemOrSpecial(square)) {
      cleared.push(colorOf(square));
      if (!runCells.has(square)) points += 10;
      square.text = '.';
      square.jelly = Math.max(0, square.jelly - 1);
    }
  }
  for (const { text, square } of rewards) if (text && square) square.text = text;
  return { points, cleared };
}
