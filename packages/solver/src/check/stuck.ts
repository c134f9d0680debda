// What the drawing holds that play can never remove or change.
import type { BlockerRow } from '@gemfall/core';
import { EMPTY, GEM } from './contents.js';
import type { Drawn } from './drawn.js';
import type { Reach } from './reach.js';

/** The cells from which an uncovered thing may get to one that passes the test. Only a belt moves one that is not loose. */
function cellsLeadingTo(
  { map, routes, movement }: Reach,
  isLoose: boolean,
  isEnd: (cell: number) => boolean,
): Set<number> {
  const waysIn = map.tiles.map((_, cell) => [...routes.loops[cell]]);
  if (isLoose)
    for (const cell of map.cells)
      if (movement.isOpen(cell)) for (const next of movement.stepsFrom(cell)) waysIn[next].push(cell);
  const leading = new Set(map.cells.filter(isEnd));
  // A Set's iterator also visits what is added on the way.
  for (const cell of leading) for (const previous of waysIn[cell]) leading.add(previous);
  return leading;
}

/** Answers whether a drawn thing of one row may lose a layer, and whether its last. */
export function fateTest(reach: Reach, name: string): (drawn: Drawn) => { loses: boolean; goes: boolean } {
  const { wear } = reach;
  let leading: Set<number> | undefined;
  return (drawn) => {
    const { row, layers, cells, opensBy, isGroup } = drawn;
    if (isGroup || row.place === 'cover' || row.place === 'edge')
      return { loses: wear.worn.has(drawn), goes: wear.gone.has(drawn) };
    const losing = wear.losing.of(name);
    leading ??= cellsLeadingTo(reach, row.place === 'loose', (cell) => losing.has(cell));
    const isInReach = row.place === 'coat' ? losing.size > 0 : leading.has(cells[0]) && mayShedCoat(reach, cells[0]);
    const loses = isInReach && wear.mayBeUncovered(cells[0]);
    return { loses, goes: loses && !row.endless && (!opensBy || wear.mostOpened(opensBy) >= layers) };
  };
}

function mayShedCoat({ map, contents, wear }: Reach, cell: number): boolean {
  const { row: y, column: x } = map.positionOf(cell);
  const { covers } = map.level;
  return contents.rows.every(
    ({ name, row }) =>
      row.place !== 'coat' || !Object.hasOwn(covers, name) || !covers[name][y][x] || wear.breaking.of(name).size > 0,
  );
}

/** The drawn things of one row that can never lose their last layer. */
export function stuckObstacles(reach: Reach, name: string): Drawn[] {
  const fateOf = fateTest(reach, name);
  return reach.map.drawnAs(name).filter((drawn) => !fateOf(drawn).goes);
}

/** Answers whether an ingredient that is drawn on a cell, or enters by it, may leave the board. */
export function deliveryTest(reach: Reach): (cell: number, isDrawn: boolean) => boolean {
  const leading = cellsLeadingTo(reach, true, (cell) => reach.routes.exits.has(cell) && reach.movement.isOpen(cell));
  const isFreed = (cell: number): boolean => reach.wear.mayBeUncovered(cell) && mayShedCoat(reach, cell);
  return (cell, isDrawn) => leading.has(cell) && (isDrawn ? isFreed(cell) : (reach.bare[cell] & EMPTY) !== 0);
}

/** The cells of the ingredients that can never leave. A queued or spawned one is named by its source, or else its column's top cell. */
export function stuckIngredients(reach: Reach): { owed: number[]; spawned: number[] } {
  const { map, routes } = reach;
  const leaves = deliveryTest(reach);
  const drawn = map.cells.filter((cell) => map.tiles[cell].kind === 'ingredient' && !leaves(cell, true));
  const queued = map.level.refill.queues.flatMap((queue, column) => {
    const inlet = routes.inlets.find(({ cell }) => map.positionOf(cell).column === column);
    if (!queue.includes('I') || (inlet && leaves(inlet.cell, false))) return [];
    return inlet ? [inlet.cell] : map.column(column).slice(0, 1);
  });
  const spawning = routes.inlets.filter(({ spawners }) => spawners.some(({ piece }) => piece === 'I'));
  return {
    owed: [...drawn, ...queued],
    spawned: spawning.map(({ cell }) => cell).filter((cell) => !leaves(cell, false)),
  };
}

export function mayTakeJelly(reach: Reach, cell: number): boolean {
  const { map, bare, hits, wear } = reach;
  // A crate's jelly gets the benefit of the doubt. Judging it more finely would change which drafts `generate` keeps for a seed.
  const isDugOut =
    wear.breaking.of('crate').has(cell) && map.tiles[cell].kind === 'blocker' && (bare[cell] & GEM) !== 0;
  const isBlastedBare = map.level.rules.blastsHitBareJelly && (bare[cell] & EMPTY) !== 0 && hits.blast.has(cell);
  return reach.mayClearGem(cell) || isDugOut || isBlastedBare;
}

export const stuckJelly = (reach: Reach): number[] =>
  reach.map.cells.filter((cell) => reach.map.layersAt('jelly', cell) > 0 && !mayTakeJelly(reach, cell));

/** The cells that a paint goal needs and that can never be painted. */
export function unpaintableCells(reach: Reach): number[] {
  const { map, routes, contents, laid } = reach;
  const lasts = ({ hitBy, opensBy, endless }: BlockerRow): boolean => endless || (hitBy.length === 0 && !opensBy);
  const excused = new Set(reach.cellsWith(contents.maskOf(lasts)));
  for (const { row, cells } of map.obstacles)
    if (lasts(row) && row.place !== 'edge')
      for (const cell of cells.flatMap((each) => routes.loops[each])) excused.add(cell);
  const isPainted = (cell: number): boolean => map.layersAt('paint', cell) > 0 || laid.paint.has(cell);
  const hasPaint = map.cells.some(isPainted);
  return map.cells.filter((cell) => !isPainted(cell) && !excused.has(cell) && !(hasPaint && reach.mayClearGem(cell)));
}
