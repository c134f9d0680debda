import { type Flow, flowOf, type Spawner, type Thing } from '@gemfall/core';
import type { CellMap } from './cell-map.js';
import type { Drawn } from './drawn.js';

/** A source, with what may enter by it. */
export interface Inlet {
  readonly cell: number;
  readonly queue: readonly Thing[];
  /** Whether gems go on coming after the queue. */
  readonly isEndless: boolean;
  readonly spawners: readonly Spawner[];
}

const isEverDue = ({ every, min, share, max, total }: Spawner): boolean =>
  (every !== null || min > 0 || share > 0) && max !== 0 && total !== 0;

/** The level's flow, belts and walls, by cell number. */
export class Routes {
  readonly map: CellMap;
  readonly inlets: readonly Inlet[];
  readonly exits: ReadonlySet<number>;
  /** For each cell, the neighbours that no wall parts it from. */
  readonly sides: readonly (readonly number[])[];
  /** For each cell, those that its contents visit by belt; only itself if it is on none. */
  readonly loops: readonly (readonly number[])[];
  readonly belts: readonly (readonly number[])[];
  private readonly flow: Flow;
  /** By the numbers of their two places. */
  private readonly edges: ReadonlyMap<string, Drawn>;

  constructor(map: CellMap) {
    this.map = map;
    this.flow = flowOf(map.level);
    this.exits = new Set(this.flow.exits.map((at) => map.cellOf(at)));
    this.sides = map.tiles.map((_, cell) => map.neighbours(cell).filter((other) => !map.isWalled(cell, other)));
    this.belts = map.level.belts.map((belt) => belt.map((at) => map.cellOf(at)));
    const loops = map.tiles.map((_, cell): readonly number[] => [cell]);
    for (const belt of this.belts) for (const cell of belt) loops[cell] = belt;
    this.loops = loops;
    this.inlets = this.findInlets();
    this.edges = new Map(
      map.obstacles.filter(({ row }) => row.place === 'edge').map((edge) => [edge.cells.join(), edge]),
    );
  }

  /** The edges between two neighbours, or between any two places of a column. */
  edgesBetween(first: number, second: number): Drawn[] {
    const { width } = this.map.level;
    const step = (first - second) % width === 0 ? width : 1;
    const edges: Drawn[] = [];
    for (let at = Math.min(first, second); this.edges.size > 0 && at < Math.max(first, second); at += step) {
      const edge = this.edges.get(`${at},${at + step}`);
      if (edge) edges.push(edge);
    }
    return edges;
  }

  /** Whether there is an edge anywhere above a cell, in its column. */
  isBelowEdge(cell: number): boolean {
    return this.edgesBetween(cell % this.map.level.width, cell).length > 0;
  }

  /** For each cell, where a piece may fall or slide to, given room. An edge is taken to bar only a fall. */
  slopes(mayBeFixed: (cell: number) => boolean, mayPass: (edges: readonly Drawn[]) => boolean): number[][] {
    const { map, flow } = this;
    const slopes = map.tiles.map((): number[] => []);
    const sheltered = new Set<number>();
    const portals = new Set(map.level.portals.map(({ from }) => map.cellOf(from)));
    for (const { cells, hasSource } of flow.chutes) {
      let isSheltered = !hasSource;
      for (const [place, at] of cells.entries()) {
        const cell = map.cellOf(at);
        const last = place > 0 ? map.cellOf(cells[place - 1]) : null;
        if (last !== null && (portals.has(last) || mayPass(this.edgesBetween(last, cell)))) slopes[last].push(cell);
        isSheltered ||= this.isBelowEdge(cell);
        if (isSheltered) sheltered.add(cell);
        isSheltered ||= mayBeFixed(cell);
      }
    }
    for (const { from, to } of flow.slides)
      if (sheltered.has(map.cellOf(to))) slopes[map.cellOf(from)].push(map.cellOf(to));
    return slopes;
  }

  private findInlets(): Inlet[] {
    const { map } = this;
    const { refill, spawners } = map.level;
    const sources = this.flow.chutes.filter(({ hasSource }) => hasSource).map(({ cells }) => cells[0]);
    return sources.map((source, index) => {
      const cell = map.cellOf(source);
      const isHighest = sources[index - 1]?.column !== source.column;
      const queue = isHighest ? map.queue(source.column) : [];
      const isEndless = isHighest ? refill.source !== 'none' : refill.source === 'random';
      const hasGems = isEndless || queue.some(({ kind }) => kind === 'gem');
      const watches = ({ at }: Spawner): boolean => at?.some((each) => map.cellOf(each) === cell) ?? true;
      return { cell, queue, isEndless, spawners: hasGems ? spawners.filter(isEverDue).filter(watches) : [] };
    });
  }
}
