import { boardRows, createGame, type Game, type Plugin, parseLevel, type Step, type Turn } from '../index.js';
import { drawSquares, type Square } from './naive/board.js';
import { NaiveFlow } from './naive/flow.js';
import { legalMoves } from './naive/moves.js';
import { naiveRules } from './naive/rules.js';
import { findRuns } from './naive/runs.js';

/** A game with no refill unless `settings` gives one, so that what a move leaves is easy to read. */
export function gameOn(board: readonly unknown[], settings: object = {}, plugins: Plugin[] = []): Game {
  return createGame(parseLevel({ board, refill: 'none', ...settings }, { plugins }));
}

export const rowsOf = ({ state, level }: Game): string[] =>
  boardRows(state.board, level.rules.effects, level.rules.blockers);

export const filled = (width: number, height: number, cell = '?'): string[][] =>
  Array.from({ length: height }, () => Array(width).fill(cell));

export const stepsOf = <Type extends Step['type']>({ steps }: Turn, type: Type): Extract<Step, { type: Type }>[] =>
  steps.filter((step): step is Extract<Step, { type: Type }> => step.type === type);

export const squaresOf = (rows: readonly string[]): Square[][] =>
  drawSquares({ board: rows.map((line) => line.split(' ')) }, naiveRules({}));

/** Whether the naive engine finds a move and no run. */
export function isPlayable(rows: readonly string[], minRun = 3): boolean {
  const board = squaresOf(rows);
  if (findRuns(board, minRun).length > 0) return false;
  return (
    legalMoves({ board, rules: naiveRules({ minRun }), flow: new NaiveFlow(board, {}, true), edges: [] }).length > 0
  );
}

/** Whether any way of filling the `?` cells from `supply`, a count for each colour letter, is playable. */
export function canBePlayable(rows: readonly string[], supply: Readonly<Record<string, number>>): boolean {
  const drawing = rows.join('\n');
  if (!drawing.includes('?')) return isPlayable(rows);
  return Object.entries(supply).some(
    ([letter, count]) =>
      count > 0 && canBePlayable(drawing.replace('?', letter).split('\n'), { ...supply, [letter]: count - 1 }),
  );
}
