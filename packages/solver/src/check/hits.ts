import type { Area } from '@gemfall/core';
import { blastTest, possibleAreas, specialsNamed } from './blasts.js';
import type { CellMap } from './cell-map.js';
import type { Growth } from './growth.js';
import { possibleMatches } from './matches.js';

/** The places that a round may reach in each way, and the specials that may do it. */
export class Hits {
  readonly run = new Set<number>();
  readonly beside = new Set<number>();
  /** Holes too, since an edge may have one for a side. */
  readonly blast = new Set<number>();
  /** The cells that reach those beside them. */
  readonly touching = new Set<number>();
  /** The specials that may appear, and those of them that a match may leave. */
  readonly specials = new Set<string>();
  readonly earned = new Set<string>();
  private readonly map: CellMap;
  private readonly growth: Growth;
  private shown: readonly boolean[] = [];

  constructor(map: CellMap, growth: Growth) {
    this.map = map;
    this.growth = growth;
  }

  /** `shown` tells which cells may show a colour. */
  findMatches(shown: readonly boolean[]): void {
    const { map, growth } = this;
    const { rules } = map.level;
    const { cells, shapes } = possibleMatches(map, shown);
    this.shown = shown;
    for (const cell of cells) {
      growth.note(this.run, cell);
      this.touch(cell);
    }
    for (const { reward } of rules.specials ? shapes : []) {
      for (const name of reward ? specialsNamed(reward, rules) : []) {
        growth.note(this.earned, name);
        growth.note(this.specials, name);
      }
    }
  }

  fireSpecials(centres: ReadonlySet<number>): void {
    const { rules } = this.map.level;
    // A tap or a swap hits a special's own cell, whatever its area.
    if ([...this.specials].some((name) => !rules.effects[name].passive))
      for (const cell of centres) this.growth.note(this.blast, cell);
    for (const area of possibleAreas(rules, this.specials)) this.fire(area, centres);
  }

  fire(area: Area, centres: ReadonlySet<number>): void {
    const { map, blast, shown } = this;
    // What an area carries may hit a colour too.
    if ((area.color || area.carries) && map.level.rules.rainbowHitsBeside)
      for (const cell of map.cells) if (shown[cell]) this.touch(cell);
    if (blast.size === map.tiles.length) return;
    const hits = blastTest(map, area, centres, (cell) => shown[cell]);
    for (const place of map.tiles.keys()) if (!blast.has(place) && hits(place)) this.growth.note(blast, place);
  }

  private touch(cell: number): void {
    if (this.touching.has(cell)) return;
    this.growth.note(this.touching, cell);
    for (const next of this.map.neighbours(cell)) this.beside.add(next);
  }
}
