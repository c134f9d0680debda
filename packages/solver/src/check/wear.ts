import type { BlockerRow, Opener } from '@gemfall/core';
import { usableWays } from './contents.js';
import type { Drawn } from './drawn.js';
import type { Growth } from './growth.js';
import type { Hits } from './hits.js';
import type { Routes } from './routes.js';
import type { Supply } from './supply.js';

/** For each row, a set of cells. */
class CellsByRow extends Map<string, Set<number>> {
  of(name: string): Set<number> {
    if (!this.has(name)) this.set(name, new Set());
    return this.get(name) as Set<number>;
  }
}

/** Which obstacles may lose a layer, and which their last. */
export class Wear {
  /** Where each row may lose a layer, and where its last. */
  readonly losing = new CellsByRow();
  readonly breaking = new CellsByRow();
  /** The same for each drawn cover, group and edge. */
  readonly worn = new Set<Drawn>();
  readonly gone = new Set<Drawn>();
  /** The rows that may be hit. What a row loses by `opensBy` opens nothing else. */
  private readonly struck = new Set<string>();
  private readonly routes: Routes;
  private readonly hits: Hits;
  private readonly supply: Supply;
  private readonly growth: Growth;

  constructor(routes: Routes, hits: Hits, supply: Supply, growth: Growth) {
    this.routes = routes;
    this.hits = hits;
    this.supply = supply;
    this.growth = growth;
  }

  /** The most layers that an opener can take from one thing. */
  mostOpened(opener: Opener): number {
    const isStill = 'blocker' in opener && !this.struck.has(opener.blocker);
    return isStill ? 0 : this.supply.mostFor(opener);
  }

  /** Notes what may befall one thing of a row with nothing over it, and returns whether it may go. */
  meet(name: string, row: BlockerRow, cell: number): boolean {
    const isHit = this.isReached(row, cell);
    if (!isHit && !(row.opensBy && this.mostOpened(row.opensBy) > 0)) return false;
    this.lose(name, [cell], isHit, !row.endless);
    return !row.endless;
  }

  /** The same for a drawn cover, group or edge. */
  meetDrawn(drawn: Drawn): void {
    const { name, row, layers, cells, opensBy, colors = [] } = drawn;
    const places = row.place === 'edge' ? cells : this.placesOnTop(drawn);
    if (places.length === 0) return;
    const isHit = places.some((place) => this.isReached(row, place));
    const opened = opensBy ? this.mostOpened(opensBy) : 0;
    if (!isHit && opened === 0) return;
    const isBlasted = row.hitBy.includes('blast') && places.some((place) => this.hits.blast.has(place));
    const goes = isHit ? isBlasted || colors.every((color) => this.supply.ofColor(color) > 0) : opened >= layers;
    this.growth.note(this.worn, drawn);
    this.lose(name, cells, isHit, goes);
    if (!goes) return;
    const above = row.place === 'fixed' ? cells.flatMap((cell) => this.routes.map.covers[cell]) : [];
    for (const each of [drawn, ...above]) this.growth.note(this.gone, each);
  }

  mayBeUncovered(cell: number): boolean {
    return this.routes.map.covers[cell].every((cover) => this.gone.has(cover));
  }

  private placesOnTop(drawn: Drawn): number[] {
    const { map, loops } = this.routes;
    const isOnTop = (cell: number): boolean =>
      map.covers[cell].slice(map.covers[cell].indexOf(drawn) + 1).every((cover) => this.gone.has(cover));
    return drawn.cells.filter(isOnTop).flatMap((cell) => loops[cell]);
  }

  private isReached(row: BlockerRow, place: number): boolean {
    const { hits } = this;
    return usableWays(row).some((way) => {
      if (way === 'blast') return hits.blast.has(place);
      return (
        (row.place === 'edge' ? hits.touching : hits[way]).has(place) &&
        (!row.color || this.supply.ofColor(row.color) > 0)
      );
    });
  }

  private lose(name: string, cells: readonly number[], isHit: boolean, goes: boolean): void {
    if (isHit) this.growth.note(this.struck, name);
    for (const cell of cells) {
      this.growth.note(this.losing.of(name), cell);
      if (goes) this.growth.note(this.breaking.of(name), cell);
    }
  }
}
