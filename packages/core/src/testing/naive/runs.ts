import { colorOf, everySquare, type Square, type Squares } from './board.js';

export type Run = readonly Square[];

const ACROSS = [0, 1] as const;
const DOWN = [1, 0] as const;

function lineThrough(board: Squares, square: Square, [down, right]: readonly [number, number]): Square[] {
  const color = colorOf(square);
  if (!color) return [];
  const at = (steps: number): Square => board[square.row + steps * down]?.[square.column + steps * right];
  const line = [square];
  for (let steps = -1; colorOf(at(steps)) === color; steps--) line.unshift(at(steps));
  for (let steps = 1; colorOf(at(steps)) === color; steps++) line.push(at(steps));
  return line;
}

export function runsThrough(board: Squares, square: Square, minRun: number): Run[] {
  return [lineThrough(board, square, ACROSS), lineThrough(board, square, DOWN)].filter((run) => run.length >= minRun);
}

export function findRuns(board: Squares, minRun: number): Run[] {
  return everySquare(board).flatMap((square) => runsThrough(board, square, minRun).filter((run) => run[0] === square));
}

/** Runs and pictures that share a cell, directly or through others, are one match. */
export function groupIntoMatches(runs: readonly Run[]): Run[][] {
  let matches: Run[][] = [];
  for (const run of runs) {
    const touching = matches.filter((match) => match.some((other) => other.some((square) => run.includes(square))));
    matches = [...matches.filter((match) => !touching.includes(match)), [run, ...touching.flat()]];
  }
  return matches;
}
