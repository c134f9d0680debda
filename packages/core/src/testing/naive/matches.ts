import { colorOf, everySquare, type Square, type Squares, wrapOf } from './board.js';
import type { NaiveShape } from './level.js';
import type { NaiveRules } from './rules.js';
import { findRuns, groupIntoMatches, type Run, runsThrough } from './runs.js';

export interface NaiveMatch {
  readonly color: string;
  readonly cells: readonly Square[];
  readonly runs: readonly Run[];
  readonly pictures: readonly NaiveShape[];
}

/** Every way of laying a picture over a cell, in any rotation or reflection, that is all of the cell's colour. */
function picturesThrough(board: Squares, square: Square, { cells = [] }: NaiveShape): Square[][] {
  const color = colorOf(square);
  if (!color || cells.length === 0) return [];
  const marks = cells.flatMap((line, down) =>
    [...line].flatMap((mark, right) => (mark === '#' ? [[down, right]] : [])),
  );
  const found: Square[][] = [];
  for (let turn = 0; turn < 8; turn++) {
    const turned = marks.map((mark) => [mark[turn & 1] * (turn & 2 ? -1 : 1), mark[~turn & 1] * (turn & 4 ? -1 : 1)]);
    for (const [top, left] of turned) {
      const at = ([down, right]: number[]): Square => board[square.row + down - top]?.[square.column + right - left];
      if (turned.every((mark) => colorOf(at(mark)) === color)) found.push(turned.map(at));
    }
  }
  return found;
}

export const isMatched = (board: Squares, rules: NaiveRules, square: Square): boolean =>
  runsThrough(board, square, rules.minRun).length > 0 ||
  rules.shapes.some((shape) => picturesThrough(board, square, shape).length > 0);

export function findMatches(board: Squares, rules: NaiveRules): NaiveMatch[] {
  const runs = findRuns(board, rules.minRun);
  const pictures = new Map<Run, NaiveShape>();
  for (const shape of rules.shapes.filter(({ cells }) => cells)) {
    const laid = everySquare(board).flatMap((square) => picturesThrough(board, square, shape));
    const distinct = new Map(laid.map((cells) => [`${cells.map(({ row, column }) => [row, column]).sort()}`, cells]));
    for (const cells of distinct.values()) pictures.set(cells, shape);
  }
  return groupIntoMatches([...runs, ...pictures.keys()]).map((parts) => ({
    color: parts[0][0].text[0],
    cells: [...new Set(parts.flat())],
    runs: parts.filter((part) => !pictures.has(part)),
    pictures: parts.flatMap((part) => pictures.get(part) ?? []),
  }));
}

/** The name of the special that a match earns. */
export function rewardOf({ runs, pictures }: NaiveMatch, rules: NaiveRules): string | null {
  const longest = Math.max(0, ...runs.map(({ length }) => length));
  const holds = (shape: NaiveShape): boolean =>
    pictures.includes(shape) || longest >= (shape.run ?? Number.NaN) || runs.length >= (shape.runs ?? Number.NaN);
  const reward = rules.shapes.find(holds)?.reward ?? null;
  if (reward !== 'laser' && reward !== 'laserAcross') return reward;
  const liesInRow = runs.some((run) => run.length === longest && run[0].row === run[1].row);
  return liesInRow === (reward === 'laser') ? 'rowLaser' : 'columnLaser';
}

export function placeOfReward({ cells, runs }: NaiveMatch, swapped: readonly Square[]): Square | undefined {
  const free = cells
    .filter((square) => !wrapOf(square))
    .sort((first, second) => second.row - first.row || first.column - second.column);
  const isShared = (square: Square): boolean => runs.filter((run) => run.includes(square)).length > 1;
  return free.find((square) => swapped.includes(square)) ?? free.find(isShared) ?? free[0];
}
