import { type Contents, EMPTY, GEM, INGREDIENT } from './contents.js';
import type { Drawn } from './drawn.js';
import type { Growth } from './growth.js';
import type { Hits } from './hits.js';
import type { Routes } from './routes.js';
import type { Wear } from './wear.js';

interface Scene {
  readonly routes: Routes;
  readonly contents: Contents;
  readonly hits: Hits;
  readonly wear: Wear;
}

/** Where things may fall, slide, ride and be swapped to. */
export class Movement {
  /** For each cell, the mask of what it may hold with no drawn cover on it. */
  readonly bare: Int32Array;
  private readonly scene: Scene;
  /** The mask of what may enter by each inlet. */
  private readonly entering: readonly number[];
  private readonly growth: Growth;
  private readonly covered: ReadonlySet<number>;
  private slopes: readonly (readonly number[])[] = [];
  private swapsFreely = false;

  constructor(scene: Scene, entering: readonly number[], growth: Growth) {
    const { map, loops } = scene.routes;
    this.scene = scene;
    this.entering = entering;
    this.growth = growth;
    this.bare = new Int32Array(map.tiles.length);
    this.covered = new Set(map.cells.flatMap((cell) => (map.covers[cell].length > 0 ? loops[cell] : [])));
  }

  /** Whether a cell is, or may become, free of anything fixed. */
  isOpen(cell: number): boolean {
    return (this.bare[cell] & (this.scene.contents.loose | EMPTY)) !== 0;
  }

  mayBeFixed(cell: number): boolean {
    return (this.bare[cell] & ~(this.scene.contents.loose | EMPTY)) !== 0 || this.covered.has(cell);
  }

  /** The neighbours that no wall or lasting edge parts a cell from. */
  sidesOf(cell: number): readonly number[] {
    const { sides, map } = this.scene.routes;
    if (map.level.edges.length === 0) return sides[cell];
    return sides[cell].filter((side) => this.mayPass(this.scene.routes.edgesBetween(cell, side)));
  }

  /** Where a loose thing with no colour may go next. Swapping it is legal only if what takes its place matches or fires. */
  stepsFrom(cell: number): number[] {
    const swaps = this.swapsFreely || this.scene.hits.run.has(cell) ? this.sidesOf(cell) : [];
    return [
      ...this.slopes[cell].filter((next) => this.bare[next] & EMPTY),
      ...swaps.filter((next) => this.isOpen(next)),
    ];
  }

  /** The cells that a gem from the refill may fall, slide or ride into. */
  fedCells(): Set<number> {
    const { inlets, loops } = this.scene.routes;
    const fed = new Set(
      inlets.filter(({ cell }, index) => this.entering[index] & GEM && this.isOpen(cell)).map(({ cell }) => cell),
    );
    for (const cell of fed)
      for (const next of [...this.slopes[cell], ...loops[cell]]) if (this.isOpen(next)) fed.add(next);
    return fed;
  }

  movePieces(): void {
    const { routes, hits } = this.scene;
    const { freeSwaps, effects } = routes.map.level.rules;
    this.swapsFreely = freeSwaps || [...hits.specials].some((name) => effects[name].colorless);
    this.slopes = routes.slopes(
      (cell) => this.mayBeFixed(cell),
      (edges) => this.mayPass(edges),
    );
    this.growth.repeat(() => this.moveOnce());
  }

  private mayPass(edges: readonly Drawn[]): boolean {
    return edges.every((edge) => this.scene.wear.gone.has(edge));
  }

  private moveOnce(): void {
    const { bare } = this;
    const { routes, contents } = this.scene;
    const { map } = routes;
    const { loose, coats } = contents;
    const { swapIntoEmpty } = map.level.rules;
    const put = (cell: number, mask: number): void => this.growth.include(bare, cell, mask);
    for (const cell of map.cells.toReversed()) {
      const leaves =
        (routes.exits.has(cell) && bare[cell] & INGREDIENT) || this.slopes[cell].some((next) => bare[next] & EMPTY);
      if (this.isOpen(cell) && (swapIntoEmpty || leaves)) put(cell, EMPTY);
    }
    for (const [index, { cell }] of routes.inlets.entries()) if (bare[cell] & EMPTY) put(cell, this.entering[index]);
    for (const cell of map.cells) {
      const colorless = bare[cell] & loose & ~GEM;
      if (colorless) for (const next of this.stepsFrom(cell)) put(next, colorless);
      if ((bare[cell] & GEM) === 0) continue;
      const gems = bare[cell] & (GEM | coats);
      for (const next of this.slopes[cell]) if (bare[next] & EMPTY) put(next, gems);
      for (const next of this.sidesOf(cell)) if (bare[next] & (swapIntoEmpty ? loose | EMPTY : loose)) put(next, gems);
    }
    for (const belt of routes.belts) {
      const carried = belt.reduce((mask, cell) => mask | bare[cell], 0);
      for (const cell of belt) put(cell, carried);
    }
  }
}
