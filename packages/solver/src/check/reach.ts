import { blastTest, givenSpecials, possibleAreas } from './blasts.js';
import { type CellMap, NO_CELL } from './cell-map.js';

/**
 * What may ever happen to each cell, over all seeds and moves. Colours and order are ignored, so every
 * set can only be too large: a cell outside one is certain to stay outside it, which is what an error needs.
 */
export class Reach {
  /** Cells that are, or may become, free of a crate or lock. */
  readonly open = new Set<number>();
  /** Cells that may hold a loose gem or special. */
  readonly holdsGem = new Set<number>();
  /** Cells that a gem from the refill may fall or slide into. */
  readonly fed = new Set<number>();
  readonly hit = new Set<number>();
  hasSpecials = false;
  /** The longest run that may form, as far as any reward cares; 0 if nothing can match. */
  private longestRun = 0;
  private readonly emptied = new Set<number>();
  private readonly matched = new Set<number>();
  private readonly holdsIngredient = new Set<number>();
  private readonly exits = new Set<number>();
  /** Where a piece would fall or slide to from each cell, given room. */
  private readonly slopes = new Map<number, number[]>();
  /** Each column's top cell, with what its source may send. */
  private readonly inlets: { cell: number; gems: boolean; ingredients: boolean }[] = [];
  private readonly map: CellMap;

  constructor(map: CellMap, { blasts }: { blasts: boolean }) {
    this.map = map;
    this.surveyColumns();
    for (const cell of map.cells) {
      if (map.isFixed(cell)) continue;
      this.open.add(cell);
      if (map.hasGem(cell)) this.holdsGem.add(cell);
      else (map.tiles[cell].kind === 'empty' ? this.emptied : this.holdsIngredient).add(cell);
    }
    const given = givenSpecials(map);
    for (let known = -1; known < this.size(); ) {
      known = this.size();
      this.movePieces();
      this.findMatches();
      if (blasts) this.fireSpecials(given);
      this.takeHits();
    }
  }

  /** Cells whose drawn or queued ingredient can never leave. A queue is named by the top cell of its column. */
  stuckIngredients(): number[] {
    const leaves = new Set([...this.exits].filter((cell) => this.holdsIngredient.has(cell)));
    const waysIn = new Map(this.map.cells.map((cell): [number, number[]] => [cell, []]));
    for (const cell of this.holdsIngredient)
      for (const next of this.ingredientSteps(cell)) waysIn.get(next)?.push(cell);
    for (const cell of leaves) for (const previous of waysIn.get(cell) ?? []) leaves.add(previous);
    const drawn = this.map.cells.filter((cell) => this.map.tiles[cell].kind === 'ingredient');
    const queued = this.inlets.filter(({ ingredients }) => ingredients).map(({ cell }) => cell);
    return [...drawn, ...queued].filter((cell) => !leaves.has(cell));
  }

  private size(): number {
    const sets = [this.open, this.holdsGem, this.fed, this.hit, this.emptied, this.matched, this.holdsIngredient];
    return sets.reduce((total, set) => total + set.size, 0);
  }

  private surveyColumns(): void {
    const { map } = this;
    for (const cell of map.cells) this.slopes.set(cell, []);
    for (let column = 0; column < map.level.width; column++) {
      const cells = map.column(column);
      if (cells.length === 0) continue;
      const kinds = map.queue(column).map(({ kind }) => kind);
      const gems = map.level.refill.source !== 'none' || kinds.some((kind) => kind !== 'ingredient');
      this.inlets.push({ cell: cells[0], gems, ingredients: kinds.includes('ingredient') });
      this.exits.add(cells[cells.length - 1]);
      let isSheltered = false;
      for (const [place, cell] of cells.entries()) {
        const slides = isSheltered && map.level.rules.diagonalSlide;
        const sources = [
          cells[place - 1] ?? NO_CELL,
          ...(slides ? [map.step(cell, -1, -1), map.step(cell, 1, -1)] : []),
        ];
        for (const source of sources) this.slopes.get(source)?.push(cell);
        isSheltered ||= map.isFixed(cell);
      }
    }
  }

  private below(cell: number, room: ReadonlySet<number>): number[] {
    return (this.slopes.get(cell) ?? []).filter((next) => room.has(next));
  }

  /** Swapping an ingredient is legal only if the gem that takes its place then matches. */
  private ingredientSteps(cell: number): number[] {
    const swaps = this.map.level.rules.freeSwaps || this.matched.has(cell) ? this.map.neighbours(cell) : [];
    return [...this.below(cell, this.emptied), ...swaps.filter((next) => this.open.has(next))];
  }

  // A Set's iterator also visits what is added on the way, so each loop below is a flood fill.
  private movePieces(): void {
    const { map, open, emptied, holdsGem, holdsIngredient, fed } = this;
    const { swapIntoEmpty } = map.level.rules;
    for (const cell of map.cells.toReversed()) {
      const isDelivered = this.exits.has(cell) && holdsIngredient.has(cell);
      if (open.has(cell) && (swapIntoEmpty || isDelivered || this.below(cell, emptied).length > 0)) emptied.add(cell);
    }
    for (const { cell, gems, ingredients } of this.inlets) {
      if (gems && open.has(cell)) fed.add(cell);
      if (gems && emptied.has(cell)) holdsGem.add(cell);
      if (ingredients && emptied.has(cell)) holdsIngredient.add(cell);
    }
    for (const cell of fed) for (const next of this.below(cell, open)) fed.add(next);
    for (const cell of holdsIngredient) for (const next of this.ingredientSteps(cell)) holdsIngredient.add(next);
    for (const cell of holdsGem) {
      const swaps = map.neighbours(cell).filter((next) => (swapIntoEmpty ? open : holdsIngredient).has(next));
      for (const next of [...this.below(cell, emptied), ...swaps]) holdsGem.add(next);
    }
  }

  private mayShowGem(cell: number): boolean {
    return this.holdsGem.has(cell) || this.map.isLocked(cell);
  }

  private findMatches(): void {
    const { map } = this;
    const { minRun, shapes } = map.level.rules;
    // A shape given as a picture need not be a line, or even connected, so with one any gem may match.
    const shortest = Object.values(shapes).some(({ cells }) => cells) ? 1 : minRun;
    const shown = map.tiles.map((_, cell) => this.mayShowGem(cell));
    const longestShape = Math.max(...Object.values(shapes).map(({ run = 0 }) => run));
    for (const cell of map.cells) {
      if (this.matched.has(cell) && this.longestRun >= longestShape) continue;
      const length = shown[cell] ? map.lineThrough(cell, (other) => shown[other]) : 0;
      if (length < shortest) continue;
      this.longestRun = Math.max(this.longestRun, length);
      this.matched.add(cell);
      this.hit.add(cell);
      for (const next of map.neighbours(cell)) if (map.tiles[next].kind === 'crate') this.hit.add(next);
    }
  }

  private fireSpecials(given: readonly string[]): void {
    for (const area of possibleAreas(this.map, given, this.longestRun)) {
      this.hasSpecials = true;
      if (this.hit.size === this.map.cells.length) return;
      const hits = blastTest(this.map, area, this.holdsGem, (cell) => this.mayShowGem(cell));
      for (const cell of this.map.cells) if (!this.hit.has(cell) && hits(cell)) this.hit.add(cell);
    }
  }

  private takeHits(): void {
    for (const cell of this.hit) {
      const { kind } = this.map.tiles[cell];
      if (kind === 'stone') continue;
      this.open.add(cell);
      if (this.map.isLocked(cell)) this.holdsGem.add(cell);
      if (kind === 'crate' || this.holdsGem.has(cell)) this.emptied.add(cell);
    }
  }
}
