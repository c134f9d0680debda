import { type LevelFile, makePosition } from '@gemfall/core';
import type { Random } from '../../work/random.js';
import { between, pick, shuffled } from '../choices.js';
import type { GroupShape } from '../request.js';
import type { Brush } from './brushes.js';
import { JELLY_MOTIFS, type Motif, OUTLINES, type Spot, spotsOf } from './motifs.js';

interface SketchCell extends Spot {
  readonly name: string;
  readonly column: number;
  text: string;
  jelly: number;
  cover: { readonly name: string; readonly layers: number } | null;
  /** It holds something that never leaves, or a part of a group. */
  isPermanent: boolean;
  isGrouped: boolean;
}

const isFree = ({ text, cover, top }: SketchCell): boolean => text === '?' && cover === null && top > 0;

const layered = (name: string, layers: number): string => `${name}${layers > 1 ? layers : ''}`;

const MAX_HOLE_SHARE = 0.22;
const MIN_BELT_LENGTH = 4;
const MAX_LAYERS = 9;

const thickened = (group: GroupShape, extra: number): GroupShape =>
  group.layers ? { ...group, layers: Math.round(group.layers * (1 + extra / 2)) } : group;

/** A board being laid out from symmetric motifs. Its gems stay `?`. */
export class Sketch {
  /** The name of its outline. */
  readonly outline: string;
  private readonly rows: SketchCell[][];
  private readonly portals: string[] = [];
  private readonly belts: string[][] = [];
  private readonly edges = new Map<string, string>();
  private readonly groups: NonNullable<LevelFile['groups']> = [];
  private readonly random: Random;
  private readonly allowsUpright: boolean;

  constructor(width: number, height: number, allowsUpright: boolean, random: Random) {
    this.random = random;
    this.allowsUpright = allowsUpright;
    this.rows = spotsOf(width, height).map((spots) =>
      spots.map((spot, column) => ({
        ...spot,
        name: makePosition({ row: spot.top, column }),
        text: '?',
        jelly: 0,
        ...{ column, cover: null, isPermanent: false, isGrouped: false },
      })),
    );
    const holesOf = (name: string): SketchCell[] => this.rows.flat().filter(OUTLINES[name].covers);
    const fits = (name: string): boolean =>
      this.allows(OUTLINES[name]) && holesOf(name).length <= MAX_HOLE_SHARE * width * height;
    this.outline = pick(random, Object.keys(OUTLINES).filter(fits));
    for (const cell of holesOf(this.outline)) cell.text = '_';
  }

  // Each `add` returns whether it found room. `share` is the most of the board to cover.

  /** Cuts some columns in the middle, and sends the upper part of each into the lower part of its mirror image. */
  addPortals(): boolean {
    const middle = this.rows.filter(([{ along }]) => along === 0);
    const [above, below] = [this.rows[middle[0][0].top - 1], this.rows[middle[0][0].bottom + 1]];
    const last = above.length - 1;
    const sides = [...Array(above.length >> 1).keys()].filter(
      (side) => above[side].text === '?' && below[side].text === '?',
    );
    if (sides.length === 0) return false;
    const first = this.random.below(sides.length);
    for (const side of sides.slice(first, first + between(this.random, 1, Math.ceil(above.length / 5)))) {
      for (const column of [side, last - side]) {
        for (const cells of middle) cells[column].text = '_';
        this.portals.push(`${above[column].name}-${below[last - column].name}`);
      }
    }
    return true;
  }

  /** Makes a row or column a belt, and its mirror image one that runs the other way. */
  addBelts(): boolean {
    const columns = this.rows[0].map((_, column) => this.rows.map((cells) => cells[column]));
    const choices = [this.rows, columns].flatMap((lines) =>
      lines
        .slice(1, (lines.length + 1) >> 1)
        .map((line, index) => [...new Set([line, lines[lines.length - 2 - index]])]),
    );
    // A stone or nest that rode along would shut a new column at every move.
    const isFit = (line: SketchCell[]): boolean =>
      line.filter(({ text }) => text !== '_').length >= MIN_BELT_LENGTH &&
      line.every(({ text, isPermanent, isGrouped }) => text !== 'I' && !isPermanent && !isGrouped);
    const fit = choices.filter((lines) => lines.every(isFit));
    if (fit.length === 0) return false;
    for (const [index, line] of pick(this.random, fit).entries()) {
      const names = line.filter(({ text }) => text !== '_').map(({ name }) => name);
      this.belts.push(index === 0 ? names : names.reverse());
    }
    return true;
  }

  addBlockers(brush: Brush, layers: number, extra: number): boolean {
    if (brush.group) return this.addGroups(brush, thickened(brush.group, extra));
    const isEdge = brush.row.place === 'edge';
    const cells = this.choose(brush.motifs, brush.share, isEdge ? (cell) => this.inwardOf(cell) !== null : isFree);
    for (const cell of cells) {
      const own =
        brush.layers === 1 ? 1 : Math.min(MAX_LAYERS, extra + (brush.layers ?? (cell.across < 2 ? layers : 1)));
      if (isEdge) this.edges.set([cell.name, this.inwardOf(cell)?.name].sort().join('-'), layered(brush.name, own));
      else this.put(cell, brush, own);
    }
    return cells.length > 0;
  }

  addJelly(share: number, layers: number): boolean {
    const cells = this.choose(JELLY_MOTIFS, share, ({ text, isPermanent }) => text !== '_' && !isPermanent);
    for (const cell of cells) cell.jelly = cell.across < 2 && cell.along < 2 ? layers : 1;
    return cells.length > 0;
  }

  /** Puts ingredients `drop` cells or less above the bottom row, in a pair of inner columns. */
  addIngredients(drop: number): boolean {
    const top = Math.max(0, this.rows.length - 1 - drop);
    const free = this.rows[top].filter(({ text, cover, side }) => text === '?' && cover === null && side > 0);
    const across = free.length > 0 ? pick(this.random, free).across : -1;
    for (const cell of free) if (cell.across === across) cell.text = 'I';
    return free.length > 0;
  }

  drawing(): Pick<LevelFile, 'board' | 'jelly' | 'covers' | 'portals' | 'belts' | 'walls' | 'groups'> {
    const layer = (layersOf: (cell: SketchCell) => number): string[] =>
      this.rows.map((cells) => cells.map(layersOf).join(''));
    const names = new Set(this.rows.flat().flatMap(({ cover }) => cover?.name ?? []));
    const covers = [...names].map((name) => [name, layer(({ cover }) => (cover?.name === name ? cover.layers : 0))]);
    return {
      board: this.rows.map((cells) => cells.map(({ text }) => text).join(' ')),
      jelly: this.rows.flat().some(({ jelly }) => jelly > 0) ? layer(({ jelly }) => jelly) : undefined,
      covers: Object.fromEntries(covers),
      walls: [...this.edges].map(([between, edge]) => `${between}=${edge}`),
      ...{ portals: this.portals, belts: this.belts, groups: this.groups },
    };
  }

  private put(cell: SketchCell, { name, row, isPermanent }: Brush, layers: number): void {
    if (row.place === 'cover' || row.place === 'coat') cell.cover = { name, layers };
    else cell.text = layered(name, layers);
    cell.isPermanent = isPermanent;
  }

  /** The neighbour towards the middle. Edges stand only between those, where they hold no column up. */
  private inwardOf({ text, top, column, side }: SketchCell): SketchCell | null {
    const cells = this.rows[top];
    const next = 2 * column + 1 === cells.length ? null : cells[column + (column === side ? 1 : -1)];
    return text === '_' || next?.text === '_' ? null : next;
  }

  /** Puts a group, and one at each of its mirror images. */
  private addGroups(brush: Brush, { width, height, ...strength }: GroupShape): boolean {
    const [rows, columns] = [this.rows.length, this.rows[0].length];
    const cellsAt = ([top, left]: number[]): SketchCell[] =>
      this.rows.slice(top, top + height).flatMap((cells) => cells.slice(left, left + width));
    for (const { top, column } of shuffled(this.random, this.rows.flat())) {
      if (top + height > rows || column + width > columns) continue;
      const tops = new Set(this.allowsUpright ? [top] : [top, rows - height - top]);
      const lefts = new Set([column, columns - width - column]);
      const images = [...tops].flatMap((row) => [...lefts].map((left) => cellsAt([row, left])));
      const all = images.flat();
      if (new Set(all).size < all.length || !all.every(isFree)) continue;
      for (const cell of all) this.put(Object.assign(cell, { isGrouped: true }), brush, 1);
      for (const cells of images)
        this.groups.push({ blocker: brush.name, at: `${cells[0].name}:${cells.at(-1)?.name}`, ...strength } as never);
      return true;
    }
    return false;
  }

  private allows({ upright }: Motif): boolean {
    return this.allowsUpright || !upright;
  }

  /** The cells of a random motif that covers between a third of `share` and all of it, or failing that, less. */
  private choose(motifs: readonly Motif[], share: number, isFree: (cell: SketchCell) => boolean): SketchCell[] {
    const most = share * this.rows.flat().filter(({ text }) => text !== '_').length;
    const isUsable = (cell: SketchCell): boolean =>
      isFree(cell) &&
      (this.allowsUpright || this.rows[cell.bottom].every((image) => image.side !== cell.side || isFree(image)));
    const usable = this.rows.flat().filter(isUsable);
    const fitting = [...shuffled(this.random, motifs)]
      .filter((motif) => this.allows(motif))
      .map((motif) => usable.filter(motif.covers))
      .filter(({ length }) => length > 0 && length <= most);
    return fitting.find(({ length }) => length >= most / 3) ?? fitting[0] ?? [];
  }
}
