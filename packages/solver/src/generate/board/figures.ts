import type { CellMap } from '../../check/cell-map.js';
import { TURNS } from '../../check/matches.js';
import type { Work } from '../../work/work.js';
import type { SetUp } from '../request.js';

// Swapping `o` into the gap `@` completes a match with the `#` cells.
const SET_UP_PICTURES: Record<SetUp, string[]> = {
  four: ['##@#', '  o'],
  five: ['##@##', '  o'],
  ell: ['##@o', '  #', '  #'],
  tee: [' o', '#@#', ' #', ' #'],
};

/** A place for one move: giving `cells` one colour makes `swap` legal. */
export interface Placement {
  readonly cells: readonly number[];
  /** The same number for the same pair of cells. */
  readonly swap: number;
}

function* placementsOf(map: CellMap, picture: readonly string[]): Work<never, Placement[]> {
  const marks = picture.flatMap((line, y) => [...line].flatMap((mark, x) => (mark === ' ' ? [] : [{ mark, x, y }])));
  const [gap, donor] = ['@', 'o'].map((wanted) => marks.findIndex(({ mark }) => mark === wanted));
  const placements: Placement[] = [];
  for (const origin of map.cells) {
    yield;
    for (const [xRight, xDown, yRight, yDown] of TURNS) {
      const cells = marks.map(({ x, y }) =>
        map.step(origin, (x - marks[0].x) * xRight + y * yRight, (x - marks[0].x) * xDown + y * yDown),
      );
      if (cells.some((cell) => cell < 0 || !map.hasGem(cell))) continue;
      const swapped = [cells[gap], cells[donor]];
      if (swapped.some((cell) => map.covers[cell].length > 0) || map.isWalled(swapped[0], swapped[1])) continue;
      const swap = Math.min(...swapped) * map.tiles.length + Math.max(...swapped);
      placements.push({ cells: cells.filter((_, index) => index !== gap), swap });
    }
  }
  return placements;
}

export function setUpPlacements(map: CellMap, setUp: SetUp): Work<never, Placement[]> {
  return placementsOf(map, SET_UP_PICTURES[setUp]);
}

/** Places for a move that makes a shortest run. */
export function* movePlacements(map: CellMap): Work<never, Placement[]> {
  const line = '#'.repeat(map.level.rules.minRun - 1);
  const pictures = [[`${line}@o`], [`@${line}`, 'o'], [`#@${line.slice(1)}`, ' o']];
  let placements: Placement[] = [];
  for (const picture of pictures) placements = placements.concat(yield* placementsOf(map, picture));
  return placements;
}
