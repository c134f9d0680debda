import type { Thing } from '@gemfall/core';
import { type Reaction, reactionsOf } from '@gemfall/core/internal';
import type { CellMap } from './cell-map.js';
import { Contents, EMPTY, GEM, specialOf } from './contents.js';
import { Growth } from './growth.js';
import { Hits } from './hits.js';
import { Movement } from './movement.js';
import type { Routes } from './routes.js';
import { Supply } from './supply.js';
import { Wear } from './wear.js';

/**
 * What may ever happen to each cell, over all seeds and moves. Order is ignored, and so are colours that the level has,
 * so every set can only be too large: what is outside one is certain to stay outside it, which is what an error needs.
 */
export class Reach {
  readonly map: CellMap;
  readonly routes: Routes;
  readonly contents: Contents;
  readonly movement: Movement;
  readonly hits: Hits;
  readonly wear: Wear;
  readonly supply: Supply;
  /** For each cell, the mask of what it may hold with no drawn cover on it. */
  readonly bare: Int32Array;
  /** The blockers that may spread to a new cell, and the actions that may happen. */
  readonly grown = new Set<string>();
  readonly reactions = new Set<Reaction>();
  /** Where an action may lay these. */
  readonly laid = { jelly: new Set<number>(), paint: new Set<number>() };
  private readonly growth = new Growth();

  /** Without `specials`, none ever fires. */
  constructor(routes: Routes, { specials }: { specials: boolean }) {
    const { map } = routes;
    const { growth } = this;
    this.map = map;
    this.routes = routes;
    this.contents = new Contents(map.level);
    this.hits = new Hits(map, growth);
    this.supply = new Supply(routes, { earned: this.hits.earned, grown: this.grown, reactions: this.reactions });
    this.wear = new Wear(routes, this.hits, this.supply, growth);
    const drawn = Int32Array.from(map.tiles, (tile) => this.admit(tile));
    for (const { name, row, cells } of map.obstacles)
      if (row.place === 'coat') drawn[cells[0]] |= this.contents.bitOf(name);
    const entering = routes.inlets.map(({ queue, spawners, isEndless }) =>
      [...queue, ...spawners.map(({ piece }) => map.parse(piece))].reduce(
        (mask, thing) => mask | this.admit(thing),
        isEndless ? GEM : 0,
      ),
    );
    this.movement = new Movement(this, entering, growth);
    this.bare = this.movement.bare;
    const reactions = reactionsOf(map.level);
    growth.repeat(() => {
      this.supply.forget();
      for (const cell of map.cells) if (this.wear.mayBeUncovered(cell)) this.put(cell, drawn[cell]);
      this.movement.movePieces();
      this.spread();
      this.hits.findMatches(this.shownCells());
      if (specials) this.hits.fireSpecials(new Set(this.cellsWith(GEM)));
      this.takeHits();
      for (const reaction of reactions) this.react(reaction);
    });
  }

  /** Whether a gem may go other than in a match. */
  get takesLoneGems(): boolean {
    return this.hits.specials.size + this.reactions.size > 0;
  }

  mayClearGem(cell: number): boolean {
    return (this.bare[cell] & GEM) !== 0 && (this.hits.run.has(cell) || this.hits.blast.has(cell));
  }

  cellsWith(mask: number): number[] {
    return this.map.cells.filter((cell) => this.bare[cell] & mask);
  }

  /** The cells that its actor may stand on when an action happens. */
  cellsActing({ actor, isSpecial, trigger }: Reaction): number[] {
    if (isSpecial) return this.hits.specials.has(actor) ? this.map.cells.filter((cell) => this.mayClearGem(cell)) : [];
    if (trigger === 'onIdle') return this.cellsWith(this.contents.bitOf(actor));
    return [...(trigger === 'onHit' ? this.wear.losing : this.wear.breaking).of(actor)];
  }

  private admit(thing: Thing): number {
    const special = specialOf(thing);
    if (special) this.growth.note(this.hits.specials, special);
    return this.contents.of(thing);
  }

  private put(cell: number, mask: number): void {
    this.growth.include(this.bare, cell, mask);
  }

  private spread(): void {
    for (const { row, bit } of this.contents.rows) {
      if (!row.spreads) continue;
      const grown = this.contents.bitOf(row.spreads);
      const spreaders = new Set(this.cellsWith(bit));
      for (const cell of spreaders) {
        for (const next of this.movement.sidesOf(cell).filter((side) => this.bare[side] & GEM)) {
          this.put(next, grown);
          this.growth.note(this.grown, row.spreads);
          if (bit === grown) spreaders.add(next);
        }
      }
    }
  }

  private shownCells(): boolean[] {
    const { map, routes, wear } = this;
    const shown = map.tiles.map((_, cell) => (this.bare[cell] & GEM) !== 0);
    for (const cell of map.cells) {
      const isHidden = map.covers[cell].some((cover) => cover.row.hides && !wear.gone.has(cover));
      if (map.covers[cell].length > 0 && map.hasGem(cell) && !isHidden)
        for (const at of routes.loops[cell]) shown[at] = true;
    }
    return shown;
  }

  private takeHits(): void {
    const { map, wear, contents } = this;
    const standing = new Int32Array(map.tiles.length);
    for (const drawn of map.obstacles) {
      const { place } = drawn.row;
      if (drawn.isGroup || place === 'cover' || place === 'edge') wear.meetDrawn(drawn);
      if (!drawn.isGroup || place !== 'fixed') continue;
      for (const cell of drawn.cells) {
        if (wear.gone.has(drawn)) this.put(cell, EMPTY);
        else standing[cell] = contents.bitOf(drawn.name);
      }
    }
    for (const cell of map.cells) {
      if (this.mayClearGem(cell)) this.put(cell, EMPTY);
      for (const { name, row, bit } of contents.rows) {
        const goes = this.bare[cell] & bit & ~standing[cell] && wear.meet(name, row, cell);
        if (goes && (row.place === 'fixed' || row.place === 'loose')) this.put(cell, EMPTY);
      }
    }
  }

  private react(reaction: Reaction): void {
    const { action, things } = reaction;
    const origins = this.cellsActing(reaction);
    if (origins.length === 0) return;
    this.growth.note(this.reactions, reaction);
    if ('fire' in action) this.hits.fire(action.fire, new Set(origins));
    const cells = 'put' in action ? this.map.cellsWithin(origins, action.within) : origins;
    for (const thing of things) {
      const mask = this.admit(thing);
      for (const cell of cells) {
        if (thing.kind === 'jelly' || thing.kind === 'paint') this.growth.note(this.laid[thing.kind], cell);
        else if ('leave' in action || this.bare[cell] & GEM) this.put(cell, mask);
      }
    }
  }
}
