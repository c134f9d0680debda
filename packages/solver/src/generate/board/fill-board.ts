import { COLORS, type Level, levelWarnings, makeTile } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { CellMap } from '../../check/cell-map.js';
import type { Random } from '../../work/random.js';
import type { Work } from '../../work/work.js';
import { type BoardWishes, type Rejection, SET_UPS } from '../request.js';
import { ColorSearch } from './color-search.js';
import { Coloring } from './coloring.js';
import { movePlacements, type Placement, setUpPlacements } from './figures.js';

const RESTARTS = 24;
const SYMBOLS = COLORS.map((color) => makeTile({ kind: 'gem', color }));

/** Asks the kernel, which knows every rule, what a filled board lacks. Null if nothing. */
function findLack(level: Level, { openingMoves = 1, setUps = [] }: BoardWishes): string | null {
  if (levelWarnings(level).some(({ code }) => code === 'drawn-run'))
    return 'every board that was found starts with a match';
  const kernel = createKernel(level);
  const [opening, moves] = [kernel.createState(), kernel.createMoveList()];
  kernel.start(opening);
  const count = kernel.lastTurn.shuffled ? 0 : kernel.listMoves(opening, moves);
  // A combo is listed in both orders, but is one swap.
  const swaps = [...moves.subarray(0, count)].map((move) => kernel.swapOf(move));
  if (swaps.filter(({ from, to }) => from.row + from.column < to.row + to.column).length < openingMoves)
    return `no board was found with ${openingMoves} or more opening moves`;
  const offered = kernel.countSetUps(opening);
  const isShort = SET_UPS.some((kind) => offered[kind] < setUps.filter((wanted) => wanted === kind).length);
  return isShort ? `no board was found with the set-ups ${setUps.join(', ')}` : null;
}

/** Colours a level's `?` cells so that it starts with no match and grants the wishes. */
export function* fillBoard(level: Level, wishes: BoardWishes, random: Random): Work<never, Level | Rejection> {
  const { openingMoves = 1, setUps = [], symmetry } = wishes;
  const map = new CellMap(level);
  const places = new Map<string, Placement[]>();
  for (const setUp of new Set(setUps)) {
    places.set(setUp, yield* setUpPlacements(map, setUp));
    if (places.get(setUp)?.length === 0) return { reason: `the board has no room for the set-up ${setUp}` };
  }
  if (openingMoves >= 2 * map.cells.length)
    return { reason: `the board has no room for ${openingMoves} opening moves` };
  const coloring = new Coloring(map, symmetry);
  const search = new ColorSearch(coloring, level.colors, random);
  const wanted = setUps.map((setUp) => places.get(setUp) ?? []);
  let moves: Placement[] | undefined;
  let reason = `no colouring without a run was found${setUps.length > 0 ? ` that holds ${setUps.join(', ')}` : ''}`;
  for (let restart = 0; restart < RESTARTS; restart++) {
    yield;
    // Chance usually brings enough moves, and boards look more natural with few planted.
    const planted = Math.ceil((openingMoves * (restart % (RESTARTS / 2))) / 8);
    if (planted > 0) moves ??= yield* movePlacements(map);
    if (!(yield* search.run(wanted, moves ?? [], planted))) continue;
    yield;
    const filled = { ...level, board: coloring.board(SYMBOLS) };
    const lack = findLack(filled, wishes);
    if (lack === null) return filled;
    reason = lack;
  }
  return { reason };
}
