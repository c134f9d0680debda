import type { LevelFile } from '@gemfall/core';
import type { Random } from '../../work/random.js';
import { pick, shuffled } from '../choices.js';
import type { BlockerKind } from '../request.js';
import { BLOCKER_MOTIFS, JELLY_MOTIFS, type Motif, OUTLINES, type Spot, STONE_MOTIFS, spotsOf } from './motifs.js';

interface SketchCell extends Spot {
  text: string;
  jelly: number;
  lock: number;
}

const MAX_HOLE_SHARE = 0.22;

/** A board being laid out from symmetric motifs. Its gems stay `?`. */
export class Sketch {
  /** The name of its outline. */
  readonly outline: string;
  private readonly rows: SketchCell[][];
  private readonly random: Random;
  private readonly allowsUpright: boolean;

  constructor(width: number, height: number, allowsUpright: boolean, random: Random) {
    this.random = random;
    this.allowsUpright = allowsUpright;
    this.rows = spotsOf(width, height).map((spots) => spots.map((spot) => ({ ...spot, text: '?', jelly: 0, lock: 0 })));
    const holesOf = (name: string): SketchCell[] => this.rows.flat().filter(OUTLINES[name].covers);
    const fits = (name: string): boolean =>
      this.allows(OUTLINES[name]) && holesOf(name).length <= MAX_HOLE_SHARE * width * height;
    this.outline = pick(random, Object.keys(OUTLINES).filter(fits));
    for (const cell of holesOf(this.outline)) cell.text = '_';
  }

  // Each `add` returns whether it found room. `share` is the most of the board to cover.

  addBlockers(kind: BlockerKind, share: number, layers: number): boolean {
    const isFree = ({ text, lock, top }: SketchCell): boolean => text === '?' && lock === 0 && top > 0;
    const cells = this.choose(kind === 'stones' ? STONE_MOTIFS : BLOCKER_MOTIFS, share, isFree);
    for (const cell of cells) {
      if (kind === 'locks') cell.lock = 1;
      else if (kind === 'stones') cell.text = 'S';
      else cell.text = layers > 1 && cell.across < 2 ? `X${layers}` : 'X';
    }
    return cells.length > 0;
  }

  addJelly(share: number, layers: number): boolean {
    const cells = this.choose(JELLY_MOTIFS, share, ({ text }) => text !== '_' && text !== 'S');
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

  drawing(): Pick<LevelFile, 'board' | 'jelly' | 'locks'> {
    const layer = (key: 'jelly' | 'lock'): string[] | undefined =>
      this.rows.flat().some((cell) => cell[key] > 0)
        ? this.rows.map((cells) => cells.map((cell) => cell[key]).join(''))
        : undefined;
    const board = this.rows.map((cells) => cells.map(({ text }) => text).join(' '));
    return { board, jelly: layer('jelly'), locks: layer('lock') };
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
