import type { BlockerRow, Blockers, Tile } from '@gemfall/core';
import { blastTest, possibleAreas, specialsNamed } from './blasts.js';
import type { CellMap } from './cell-map.js';
import { blockerBit, blockerBits, contentOf, EMPTY, GEM, INGREDIENT, usableWays } from './contents.js';
import { possibleMatches } from './matches.js';
import type { Routes } from './routes.js';
import { colorSupply, specialOf } from './supply.js';

/**
 * What may ever happen to each cell, over all seeds and moves. Order is ignored, and so are colours that the level has,
 * so every set can only be too large: what is outside one is certain to stay outside it, which is what an error needs.
 */
export class Reach {
  readonly map: CellMap;
  readonly routes: Routes;
  /** For each cell, the mask of what it may hold with no cover on it. */
  readonly bare: Int32Array;
  /** The same under each cover. */
  readonly covered = new Map<string, Int32Array>();
  readonly ways = { run: new Set<number>(), beside: new Set<number>(), blast: new Set<number>() };
  /** The specials that are drawn, queued or spawned, and those that a match may leave. */
  readonly given = new Set<string>();
  readonly earned = new Set<string>();
  /** The blockers that may spread to a new cell. */
  readonly grown = new Set<string>();
  slopes: readonly (readonly number[])[] = [];
  private readonly blockers: Blockers;
  /** What falls and swaps. */
  private readonly loose: number;
  /** The mask of what may enter by each inlet. */
  private readonly entering: number[];
  /** The rows that no match can hit, as the level lacks their colour. */
  private readonly unmatchable: BlockerRow[];
  private hasGrown = true;

  constructor(routes: Routes, { blasts }: { blasts: boolean }) {
    const { map } = routes;
    const { blockers } = map.level.rules;
    this.map = map;
    this.routes = routes;
    this.blockers = blockers;
    this.loose = GEM | INGREDIENT | blockerBits(blockers, ({ place }) => place === 'loose');
    this.unmatchable = Object.values(blockers).filter(({ color }) => color && colorSupply(routes, color).most === 0);
    this.bare = new Int32Array(map.tiles.length);
    const admit = (tile: Tile): number => {
      const special = specialOf(tile);
      if (special) this.given.add(special);
      return contentOf(tile, blockers);
    };
    for (const cell of map.cells) this.layerUnder(map.covers[cell]?.name)[cell] = admit(map.tiles[cell]);
    this.entering = routes.inlets.map(({ queue, spawners, isEndless }) =>
      [...queue, ...spawners.map(({ piece }) => map.parse(piece))].reduce(
        (mask, tile) => mask | admit(tile),
        isEndless ? GEM : 0,
      ),
    );
    while (this.hasGrown) {
      this.slopes = routes.slopes((cell) => this.mayBeFixed(cell));
      do {
        this.hasGrown = false;
        this.movePieces();
      } while (this.hasGrown);
      this.spread();
      const shown = map.tiles.map((_, cell) => this.mayShowGem(cell));
      this.findMatches(shown);
      if (blasts) this.fireSpecials(shown);
      this.takeHits();
      // A belt may have brought a fixed thing to a new chute, which opens slides.
      this.hasGrown ||= routes.slopes((cell) => this.mayBeFixed(cell)).flat().length > this.slopes.flat().length;
    }
  }

  get hasSpecials(): boolean {
    return this.given.size + this.earned.size > 0;
  }

  /** Whether a cell is, or may become, free of anything fixed. */
  isOpen(cell: number): boolean {
    return (this.bare[cell] & (this.loose | EMPTY)) !== 0;
  }

  mayBeFixed(cell: number): boolean {
    return (this.bare[cell] & ~(this.loose | EMPTY)) !== 0 || [...this.covered.values()].some((layer) => layer[cell]);
  }

  /** Whether a blocker or cover on this cell may lose a layer. */
  mayHit(name: string, cell: number): boolean {
    const row = this.blockers[name];
    return usableWays(row).some(
      (way) => this.ways[way].has(cell) && (way === 'blast' || !this.unmatchable.includes(row)),
    );
  }

  mayClearGem(cell: number): boolean {
    return (this.bare[cell] & GEM) !== 0 && (this.ways.run.has(cell) || this.ways.blast.has(cell));
  }

  /** Where a loose thing with no colour may go next. Swapping it is legal only if the gem that takes its place matches. */
  stepsFrom(cell: number): number[] {
    const swaps = this.map.level.rules.freeSwaps || this.ways.run.has(cell) ? this.routes.sides[cell] : [];
    return [
      ...this.slopes[cell].filter((next) => this.bare[next] & EMPTY),
      ...swaps.filter((next) => this.isOpen(next)),
    ];
  }

  /** The cells that a gem from the refill may fall, slide or ride into. */
  fedCells(): Set<number> {
    const { inlets, loops } = this.routes;
    const fed = new Set(
      inlets.filter(({ cell }, index) => this.entering[index] & GEM && this.isOpen(cell)).map(({ cell }) => cell),
    );
    for (const cell of fed)
      for (const next of [...this.slopes[cell], ...loops[cell]]) if (this.isOpen(next)) fed.add(next);
    return fed;
  }

  private layerUnder(cover: string | undefined): Int32Array {
    if (!cover) return this.bare;
    if (!this.covered.has(cover)) this.covered.set(cover, new Int32Array(this.bare.length));
    return this.covered.get(cover) as Int32Array;
  }

  private put(cell: number, contents: number, layer = this.bare): void {
    this.hasGrown ||= (contents & ~layer[cell]) !== 0;
    layer[cell] |= contents;
  }

  private note<Item>(set: Set<Item>, item: Item): void {
    this.hasGrown ||= !set.has(item);
    set.add(item);
  }

  private movePieces(): void {
    const { map, routes, bare, loose } = this;
    const { swapIntoEmpty } = map.level.rules;
    for (const cell of map.cells.toReversed()) {
      const leaves =
        (routes.exits.has(cell) && bare[cell] & INGREDIENT) || this.slopes[cell].some((next) => bare[next] & EMPTY);
      if (this.isOpen(cell) && (swapIntoEmpty || leaves)) this.put(cell, EMPTY);
    }
    for (const [index, { cell }] of routes.inlets.entries())
      if (bare[cell] & EMPTY) this.put(cell, this.entering[index]);
    for (const cell of map.cells) {
      const colorless = bare[cell] & loose & ~GEM;
      if (colorless) for (const next of this.stepsFrom(cell)) this.put(next, colorless);
      if ((bare[cell] & GEM) === 0) continue;
      for (const next of this.slopes[cell]) if (bare[next] & EMPTY) this.put(next, GEM);
      for (const next of routes.sides[cell])
        if (bare[next] & (swapIntoEmpty ? loose | EMPTY : loose)) this.put(next, GEM);
    }
    for (const layer of [bare, ...this.covered.values()]) {
      for (const belt of routes.belts) {
        const carried = belt.reduce((mask, cell) => mask | layer[cell], 0);
        for (const cell of belt) this.put(cell, carried, layer);
      }
    }
  }

  private spread(): void {
    for (const [name, { spreads }] of Object.entries(this.blockers)) {
      if (!spreads) continue;
      const [own, grown] = [name, spreads].map((each) => blockerBit(this.blockers, each));
      const spreaders = new Set(this.map.cells.filter((cell) => this.bare[cell] & own));
      for (const cell of spreaders) {
        for (const next of this.routes.sides[cell].filter((side) => this.bare[side] & GEM)) {
          this.put(next, grown);
          this.grown.add(spreads);
          if (own === grown) spreaders.add(next);
        }
      }
    }
  }

  private mayShowGem(cell: number): boolean {
    const isUnderClearCover = [...this.covered].some(
      ([name, layer]) => layer[cell] & GEM && !this.blockers[name].hides,
    );
    return (this.bare[cell] & GEM) !== 0 || isUnderClearCover;
  }

  private reachBeside(cell: number): void {
    for (const next of this.map.neighbours(cell)) this.note(this.ways.beside, next);
  }

  private findMatches(shown: readonly boolean[]): void {
    const { rules } = this.map.level;
    const { cells, shapes } = possibleMatches(this.map, shown);
    for (const cell of cells) {
      this.note(this.ways.run, cell);
      this.reachBeside(cell);
    }
    for (const { reward } of rules.specials ? shapes : [])
      for (const name of reward ? specialsNamed(reward, rules) : []) this.note(this.earned, name);
  }

  private fireSpecials(shown: readonly boolean[]): void {
    const { map, ways } = this;
    const centres = new Set(map.cells.filter((cell) => this.bare[cell] & GEM));
    for (const area of possibleAreas(map.level.rules, new Set([...this.given, ...this.earned]))) {
      if (area.color && map.level.rules.rainbowHitsBeside)
        for (const cell of map.cells) if (shown[cell]) this.reachBeside(cell);
      if (ways.blast.size === map.cells.length) continue;
      const hits = blastTest(map, area, centres, (cell) => shown[cell]);
      for (const cell of map.cells) if (!ways.blast.has(cell) && hits(cell)) this.note(ways.blast, cell);
    }
  }

  private takeHits(): void {
    const rows = Object.keys(this.blockers).map((name) => ({ name, bit: blockerBit(this.blockers, name) }));
    for (const cell of this.map.cells) {
      for (const [name, layer] of this.covered) if (layer[cell] && this.mayHit(name, cell)) this.put(cell, layer[cell]);
      const breaks = rows.some(({ name, bit }) => this.bare[cell] & bit && this.mayHit(name, cell));
      if (breaks || this.mayClearGem(cell)) this.put(cell, EMPTY);
    }
  }
}
