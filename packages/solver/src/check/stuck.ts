// What the drawing holds that play can never remove or change.

import { blockerBits, EMPTY, GEM } from './contents.js';
import type { Reach } from './reach.js';

/** The cells from which an uncovered thing may get to one that passes the test. Only a belt moves one that is not loose. */
function cellsLeadingTo(reach: Reach, isLoose: boolean, isEnd: (cell: number) => boolean): Set<number> {
  const { map, routes } = reach;
  const waysIn = map.tiles.map((_, cell) => [...routes.loops[cell]]);
  if (isLoose)
    for (const cell of map.cells)
      if (reach.isOpen(cell)) for (const next of reach.stepsFrom(cell)) waysIn[next].push(cell);
  const leading = new Set(map.cells.filter(isEnd));
  // A Set's iterator also visits what is added on the way.
  for (const cell of leading) for (const previous of waysIn[cell]) leading.add(previous);
  return leading;
}

function losesCover(reach: Reach, cell: number): boolean {
  const cover = reach.map.covers[cell];
  return !cover || reach.routes.loops[cell].some((each) => reach.mayHit(cover.name, each));
}

/** Answers whether an ingredient that is drawn on a cell, or enters by it, may leave the board. */
export function deliveryTest(reach: Reach): (cell: number, isDrawn: boolean) => boolean {
  const leading = cellsLeadingTo(reach, true, (cell) => reach.routes.exits.has(cell) && reach.isOpen(cell));
  return (cell, isDrawn) => leading.has(cell) && (isDrawn ? losesCover(reach, cell) : (reach.bare[cell] & EMPTY) !== 0);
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

/** The cells on which one blocker or cover is drawn and can never lose a layer. */
export function stuckBlockers(reach: Reach, name: string): number[] {
  const { map } = reach;
  const { place } = map.level.rules.blockers[name];
  const drawn = map.cells.filter((cell) => map.layersOf(name, cell) > 0);
  if (drawn.length === 0 || place === 'cover') return drawn.filter((cell) => !losesCover(reach, cell));
  const leading = cellsLeadingTo(reach, place === 'loose', (cell) => reach.mayHit(name, cell));
  return drawn.filter((cell) => !leading.has(cell) || !losesCover(reach, cell));
}

export function stuckJelly(reach: Reach): number[] {
  const { map } = reach;
  // A crate's jelly gets the benefit of the doubt. Judging it more finely would change which drafts `generate` keeps for a seed.
  const isDugOut = (cell: number): boolean =>
    map.layersOf('crate', cell) > 0 && reach.mayHit('crate', cell) && (reach.bare[cell] & GEM) !== 0;
  const isBlastedBare = (cell: number): boolean =>
    map.level.rules.blastsHitBareJelly && (reach.bare[cell] & EMPTY) !== 0 && reach.ways.blast.has(cell);
  return map.cells.filter(
    (cell) => map.layersAt('jelly', cell) > 0 && !reach.mayClearGem(cell) && !isDugOut(cell) && !isBlastedBare(cell),
  );
}

/** The cells that a paint goal needs and that can never be painted. */
export function unpaintableCells(reach: Reach): number[] {
  const { map } = reach;
  const { blockers } = map.level.rules;
  const lasting = blockerBits(blockers, ({ hitBy }) => hitBy.length === 0);
  const mayBeExempt = (cell: number): boolean =>
    (reach.bare[cell] & lasting) !== 0 ||
    [...reach.covered].some(([name, layer]) => layer[cell] & (blockers[name].hitBy.length === 0 ? -1 : lasting));
  const hasPaint = map.cells.some((cell) => map.layersAt('paint', cell));
  return map.cells.filter(
    (cell) => !map.layersAt('paint', cell) && !mayBeExempt(cell) && !(hasPaint && reach.mayClearGem(cell)),
  );
}
