// The standard skin's drawings, by name.
import type { Color } from '@gemfall/core';
import { barrel, crate, moss, nest, shield, stone } from '../art/blockers.js';
import { ice, jelly, lock, paint } from '../art/covers.js';
import { hammer, trio, trophy } from '../art/emblems.js';
import { belt, beltArrow, exit, portal, source, spawner, wall } from '../art/fittings.js';
import { PALETTES } from '../art/gems.js';
import { bomb, ingredient, laser, laserMark, litBomb, propeller, rainbow } from '../art/specials.js';
import { nameTag, specialStandIn } from '../art/stand-ins.js';
import { scaled } from '../art/svg.js';
import { entryOf, type PartName } from './skin.js';

interface BlockerDrawing {
  readonly draw: (layers: number) => string;
  readonly tints: readonly string[];
  /** Whether a piece shows through it. */
  readonly isClear?: boolean;
}

export const BLOCKERS: Readonly<Record<string, BlockerDrawing>> = {
  crate: { draw: crate, tints: ['#f0b96b', '#b9772f', '#7d4620'] },
  stone: { draw: stone, tints: ['#b3b8cf', '#666c88'] },
  moss: { draw: moss, tints: ['#9ccc4a', '#558b2f'] },
  nest: { draw: nest, tints: ['#a3a9c2', '#8fd130'] },
  barrel: { draw: barrel, tints: ['#f5c27c', '#b9702c', '#c4cde2'] },
  shield: { draw: shield, tints: ['#dfe5f5', '#46507a'] },
  lock: { draw: lock, tints: ['#dfe5f5', '#ffcf40'], isClear: true },
  ice: { draw: ice, tints: ['#fff', '#a8e4ff'], isClear: true },
  jelly: { draw: jelly, tints: ['#ff8fd4', '#ffe3f5'] },
};

const SPECIALS: Readonly<Record<string, (color: Color) => string>> = {
  rowLaser: (color) => laser(color, 0),
  columnLaser: (color) => laser(color, 90),
  bomb,
  propeller,
  rainbow,
};

export const specialDrawing = (special: string, color: Color): string =>
  entryOf(SPECIALS, special)?.(color) ?? specialStandIn(special, color);

/** What makes a special of a gem that another skin draws. */
export function specialMark(special: string, color: Color): string {
  if (special === 'rowLaser' || special === 'columnLaser') return laserMark(color, special === 'rowLaser' ? 0 : 90);
  const draw = entryOf(SPECIALS, special);
  return draw ? scaled(draw(color), 0.58, 70, 70) : nameTag(special, PALETTES[color].dark);
}

/** `variant` is the number of a portal's pair, or 1 for a belt's bend. */
export const PARTS: { readonly [Name in PartName]?: (variant: number) => string } = {
  gem: trio,
  ingredient,
  litBomb,
  paint,
  points: trophy,
  hammer,
  portalIn: (pair) => portal(pair, true),
  portalOut: (pair) => portal(pair, false),
  wall,
  belt: (variant) => belt(variant === 1),
  beltArrow,
  source,
  spawner,
  exit,
};
