import { type LevelFile, makePosition } from '@gemfall/core';
import type { Random } from '../../work/random.js';
import { between, pick, shuffled } from '../choices.js';
import type { BlockerKind } from '../request.js';
import { BRUSHES } from './blocker-kinds.js';
import { JELLY_MOTIFS, type Motif, OUTLINES, type Spot, spotsOf } from './motifs.js';

interface SketchCell extends Spot {
  readonly name: string;
  text: string;
  jelly: number;
  lock: number;
  ice: number;
}

const MAX_HOLE_SHARE = 0.22;
const MIN_BELT_LENGTH = 4;

/** A board being laid out from symmetric motifs. Its gems stay `?`. */
export class Sketch {
  /** The name of its outline. */
  readonly outline: string;
  private readonly rows: SketchCell[][];
  private readonly portals: string[] = [];
  private readonly belts: string[][] = [];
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
        lock: 0,
        ice: 0,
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
      line.every(({ text }) => !/[SNI]/.test(text));
    const fit = choices.filter((lines) => lines.every(isFit));
    if (fit.length === 0) return false;
    for (const [index, line] of pick(this.random, fit).entries()) {
      const names = line.filter(({ text }) => text !== '_').map(({ name }) => name);
      this.belts.push(index === 0 ? names : names.reverse());
    }
    return true;
  }

  addBlockers(kind: BlockerKind, share: number, layers: number): boolean {
    const { symbol, cover, motifs, hasLayers } = BRUSHES[kind];
    const isFree = ({ text, lock, ice, top }: SketchCell): boolean => text === '?' && lock + ice === 0 && top > 0;
    const cells = this.choose(motifs, share, isFree);
    for (const cell of cells) {
      const own = hasLayers && cell.across < 2 ? layers : 1;
      if (cover) cell[cover] = own;
      else cell.text = `${symbol}${own > 1 ? own : ''}`;
    }
    return cells.length > 0;
  }

  addJelly(share: number, layers: number): boolean {
    const cells = this.choose(JELLY_MOTIFS, share, ({ text }) => !/[_SN]/.test(text));
    for (const cell of cells) cell.jelly = cell.across < 2 && cell.along < 2 ? layers : 1;
    return cells.length > 0;
  }

  /** Puts ingredients `drop` cells or less above the bottom row, in a pair of inner columns. */
  addIngredients(drop: number): boolean {
    const top = Math.max(0, this.rows.length - 1 - drop);
    const free = this.rows[top].filter(({ text, lock, side }) => text === '?' && lock === 0 && side > 0);
    const across = free.length > 0 ? pick(this.random, free).across : -1;
    for (const cell of free) if (cell.across === across) cell.text = 'I';
    return free.length > 0;
  }

  drawing(): Pick<LevelFile, 'board' | 'jelly' | 'locks' | 'covers' | 'portals' | 'belts'> {
    const layer = (key: 'jelly' | 'lock' | 'ice'): string[] | undefined =>
      this.rows.flat().some((cell) => cell[key] > 0)
        ? this.rows.map((cells) => cells.map((cell) => cell[key]).join(''))
        : undefined;
    const board = this.rows.map((cells) => cells.map(({ text }) => text).join(' '));
    const { portals, belts } = this;
    const ice = layer('ice');
    return { board, jelly: layer('jelly'), locks: layer('lock'), covers: ice && { ice }, portals, belts };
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
