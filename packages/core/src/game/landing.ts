import { isLooseAt } from '../kernel/display/cells.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { positionsOf, valueAt } from '../level/grid.js';
import { distanceOf, type Position } from '../level/position.js';
import type { Board } from './board.js';
import { lookAt } from './read-board.js';
import type { PieceMove } from './step.js';

type Way = Omit<PieceMove, 'id'>;

/**
 * How the loose pieces of `board` have fallen to where the runner has them, and where new ones have entered. Pieces
 * keep their order in a chute, so the nth from its end is still the nth, and any more are new.
 */
export function traceLanding({ level, tables }: LevelRunner, board: Board): { falls: Way[]; entries: Way[] } {
  const falls: Way[] = [];
  const entries: Way[] = [];
  for (const { cells } of tables.chutes) {
    const wasLoose = (index: number): boolean => {
      const cell = board[cells[index].row][cells[index].column];
      return !!cell?.piece && !cell.cover;
    };
    const wayOf = (from: Position, first: number, last: number): Way => {
      const passed = level.portals.length > 0 ? cells.slice(first, last) : [];
      const via = passed.flatMap((at) => level.portals.filter((portal) => distanceOf(portal.from, at) === 0));
      return via.length > 0 ? { from, to: cells[last], via } : { from, to: cells[last] };
    };
    let was = cells.length;
    for (let now = cells.length - 1, waiting = 0; now >= 0; now--) {
      if (!isLooseAt(cells[now])) continue;
      do was--;
      while (was >= 0 && !wasLoose(was));
      if (was < 0) entries.push(wayOf({ row: cells[0].row - ++waiting, column: cells[0].column }, 0, now));
      else if (was !== now) falls.push(wayOf(cells[was], was, now));
    }
  }
  return { falls, entries };
}

/** How a shuffle has moved the gems of `board`. Like gems are interchangeable, so any pairing of places is true. */
export function traceShuffle(runner: LevelRunner, board: Board): Way[] {
  const colorBefore = (at: Position): unknown => valueAt(board, at)?.piece?.color;
  const colorAfter = (at: Position): unknown => lookAt(runner, at)?.color;
  const changed = positionsOf(board).filter((at) => colorBefore(at) !== colorAfter(at));
  const unfilled = [...changed];
  return changed.map((from) => {
    const place = unfilled.findIndex((at) => colorAfter(at) === colorBefore(from));
    return { from, to: unfilled.splice(place, 1)[0] };
  });
}
