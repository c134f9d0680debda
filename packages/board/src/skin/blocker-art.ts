import type { Layered } from '@gemfall/core';
import { jellyRim } from '../art/covers.js';
import { bubble, endlessSign, fuse } from '../art/marks.js';
import { paletteOf } from '../art/stand-ins.js';
import { badge, halo, scaled } from '../art/svg.js';
import { picture, pictureOf } from './pictures.js';
import { cornerSign, rowDrawing, standardOf } from './row-drawings.js';
import { entryOf, type Picture, type Skin, type Tables } from './skin.js';

/** Where the number of layers goes for each thing of a stack, from the top down. */
const COUNT_PLACES = [
  [82, 82],
  [50, 84],
  [18, 82],
  [84, 50],
  [16, 50],
];
/** How much smaller each cover is drawn than the one on it, so that all show. */
const INSET = 0.17;

const jellyCount = (layers: number): Picture => picture(`jelly ${layers}`, () => badge(layers, 82, 18, '#a01870'));

/** The pictures of blockers, covers, coats and jelly. */
export class BlockerArt {
  private readonly looks = new Map<string, Picture[]>();

  constructor(
    private readonly skin: Skin,
    private readonly tables?: Tables,
  ) {}

  /** The skin's picture for so many layers, if it has any. */
  own({ name, layers }: Layered): Picture | undefined {
    const own = this.ownOf(name);
    return own[Math.min(layers, own.length) - 1];
  }

  /** The thing, then its signs, and last its number. `depth` counts the covers that lie on it. */
  of({ name, layers }: Layered, depth = 0): Picture[] {
    const key = `${name} ${layers} ${depth}`;
    const pictures = this.looks.get(key) ?? [
      ...this.body({ name, layers }, depth),
      ...this.count({ name, layers }, depth),
    ];
    this.looks.set(key, pictures);
    return pictures;
  }

  overJelly(layers: number, isBuried: boolean): Picture[] {
    if (!isBuried) return this.count({ name: 'jelly', layers }, 0);
    const tint = this.skin.blockers?.jelly?.tint;
    return [picture(`jelly rim ${tint}`, () => jellyRim(tint)), ...(layers > 1 ? [jellyCount(layers)] : [])];
  }

  fuse(name: string, movesLeft: number): Picture[] {
    const patience = entryOf(this.tables?.blockers, name)?.patience ?? 1;
    return [picture(`fuse ${movesLeft} ${patience}`, () => fuse(movesLeft, patience))];
  }

  splinters(name: string): readonly string[] {
    const tint = entryOf(this.skin.blockers, name)?.tint;
    const row = entryOf(this.tables?.blockers, name);
    const { base, light } = paletteOf(name, row?.color);
    return tint ? [tint] : (standardOf(name, row)?.tints ?? [base, light]);
  }

  private ownOf(name: string): readonly Picture[] {
    return [entryOf(this.skin.blockers, name)?.picture ?? []].flat();
  }

  private body({ name, layers }: Layered, depth: number): Picture[] {
    const own = this.own({ name, layers });
    if (own) return [own];
    const row = entryOf(this.tables?.blockers, name);
    const size = row?.place === 'cover' ? Math.max(0.5, 1 - INSET * depth) : 1;
    const drawing = rowDrawing(name, layers, this.tables);
    const veil = row?.hides && !standardOf(name, row) ? halo('#b3b8cfc0') : '';
    const sign = row && row.place !== 'edge' ? cornerSign(name, this.tables as Tables) : '';
    return [pictureOf(scaled(veil + drawing + sign, size))];
  }

  private count({ name, layers }: Layered, depth: number): Picture[] {
    const [x, y] = COUNT_PLACES[depth] ?? [];
    if (!x) return [];
    if (entryOf(this.tables?.blockers, name)?.endless)
      return [picture(`endless ${depth}`, () => bubble(endlessSign(), x - 1, y - 1, 15))];
    if (layers <= (this.ownOf(name).length || (name === 'jelly' ? 2 : 1))) return [];
    return [
      name === 'jelly'
        ? jellyCount(layers)
        : picture(`layers ${layers} ${depth}`, () => badge(layers, x, y, '#292b45')),
    ];
  }
}
