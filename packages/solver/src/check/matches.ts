import type { Shape } from '@gemfall/core';
import { type CellMap, NO_CELL } from './cell-map.js';

/** The eight rotations and reflections, as what a step right and a step down become. */
export const TURNS = [1, -1].flatMap((across) =>
  [1, -1].flatMap((down) => [
    [across, 0, 0, down],
    [0, across, down, 0],
  ]),
);

/** Each way to turn a picture, as steps right and down from its first cell. */
function turnsOf(picture: readonly string[]): number[][][] {
  const marks = picture.flatMap((line, y) => [...line].flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])));
  const steps = marks.map(([x, y]) => [x - marks[0][0], y - marks[0][1]]);
  return TURNS.map(([xRight, xDown, yRight, yDown]) =>
    steps.map(([x, y]) => [x * xRight + y * yRight, x * xDown + y * yDown]),
  );
}

/** The cells that may be in a match, and the shapes that may form, if the cells that are `shown` had any colours. */
export function possibleMatches(map: CellMap, shown: readonly boolean[]): { cells: Set<number>; shapes: Shape[] } {
  const { minRun, shapes } = map.level.rules;
  const gems = map.cells.filter((cell) => shown[cell]);
  const lengths = gems.map((cell) => map.lineThrough(cell, (other) => shown[other]));
  const cells = new Set(gems.filter((_, index) => lengths[index] >= minRun));
  const longestRun = Math.max(0, ...lengths.filter((length) => length >= minRun));
  const formed = Object.values(shapes).filter(({ cells: picture, run = 1 }) => {
    if (!picture) return run <= longestRun;
    let fits = false;
    for (const steps of turnsOf(picture)) {
      for (const first of gems) {
        if (fits && cells.size === gems.length) return true;
        const place = ([right, down]: number[]): number => map.step(first, right, down);
        if (!steps.every((step) => place(step) !== NO_CELL && shown[place(step)])) continue;
        fits = true;
        for (const step of steps) cells.add(place(step));
      }
    }
    return fits;
  });
  return { cells, shapes: formed };
}
