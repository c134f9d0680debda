// The standard skin's drawings, by name.
import type { Color, Place, Special } from '@gemfall/core';
import { barrel, crate, moss, nest, shield, stone } from '../art/blockers.js';
import { cupboard, curtain, orderLock, safe } from '../art/catalogue/furniture.js';
import * as garden from '../art/catalogue/garden.js';
import * as sweets from '../art/catalogue/sweets.js';
import { ice, jelly, lock, paint } from '../art/covers.js';
import { hammer, trio, trophy } from '../art/emblems.js';
import { belt, beltArrow, exit, portal, source, spawner, wall } from '../art/fittings.js';
import { gem, PALETTES } from '../art/gems.js';
import { blackBomb, clover, coconut, key, mysteryMark, rocket, rotor, saucer } from '../art/power-ups.js';
import { bomb, ingredient, laser, laserMark, litBomb, propeller, rainbow } from '../art/specials.js';
import { colorlessStandIn, nameTag, specialStandIn } from '../art/stand-ins.js';
import { scaled } from '../art/svg.js';
import { entryOf, type PartName } from './skin.js';

interface BlockerDrawing {
  readonly draw: (layers: number, wide: number, tall: number) => string;
  /** Its splinters. A group stands on the first. */
  readonly tints: readonly string[];
  /** What it is drawn as, unless it fills a cell. A row of another place gets a stand-in. */
  readonly place?: Place;
  /** Whether it can be drawn at any size. */
  readonly stretches?: boolean;
}

export const BLOCKERS: Readonly<Record<string, BlockerDrawing>> = {
  crate: { draw: crate, tints: ['#f0b96b', '#b9772f', '#7d4620'] },
  stone: { draw: stone, tints: ['#b3b8cf', '#666c88'] },
  moss: { draw: moss, tints: ['#9ccc4a', '#558b2f'] },
  nest: { draw: nest, tints: ['#a3a9c2', '#8fd130'] },
  barrel: { draw: barrel, tints: ['#f5c27c', '#b9702c', '#c4cde2'] },
  shield: { draw: shield, tints: ['#dfe5f5', '#46507a'] },
  lock: { draw: lock, tints: ['#dfe5f5', '#ffcf40'], place: 'cover' },
  ice: { draw: ice, tints: ['#fff', '#a8e4ff'], place: 'cover' },
  jelly: { draw: jelly, tints: ['#ff8fd4', '#ffe3f5'] },
  cupboard: { draw: cupboard, tints: ['#fff', '#6cb4f2', '#c9803c'], stretches: true },
  safe: { draw: safe, tints: ['#7f8ab5', '#ffcf40'], stretches: true },
  piggy: { draw: garden.piggy, tints: ['#e8b23a', '#ffb3cd'] },
  cake: { draw: sweets.cake, tints: ['#7fc8e8', '#ffd6e8', '#e0a05c'] },
  bush: { draw: garden.bush, tints: ['#c9e89a', '#14a06a', '#ff9fdc'] },
  jar: { draw: sweets.jar, tints: ['#9fb8e8', '#f04fb4'] },
  flowerpot: { draw: garden.flowerpot, tints: ['#c9e89a', '#d0643a', '#ff9fdc'] },
  potion: { draw: sweets.potion, tints: ['#9a7350', '#e9f6ff', '#b84dff'] },
  mailbox: { draw: garden.mailbox, tints: ['#fff', '#59a9cc'] },
  rabbit: { draw: garden.rabbit, tints: ['#b9a2ff', '#fff'] },
  hat: { draw: garden.hat, tints: ['#ffcf40', '#c9bfff'] },
  birdhouse: { draw: garden.birdhouse, tints: ['#fbe3b0', '#ffcf40'] },
  bobber: { draw: garden.bobber, tints: ['#c9efff', '#3aa3dc'] },
  popcorn: { draw: sweets.popcorn, tints: ['#e8b23a', '#fff6d1'] },
  box: { draw: garden.box, tints: ['#e6d9ff', '#a982f0', '#ffcf40'] },
  vase: { draw: garden.vase, tints: ['#8fb0f0', '#f2f6ff'] },
  gum: { draw: sweets.gum, tints: ['#c9408f', '#ffa3d6'] },
  bonbon: { draw: sweets.bonbon, tints: ['#c98446', '#7a4020', '#ffcf40'] },
  mixer: { draw: sweets.mixer, tints: ['#eef1fb', '#4fd6c9'] },
  chocolate: { draw: sweets.chocolate, tints: ['#ad7648', '#552a14'] },
  sugar: { draw: sweets.sugar, tints: ['#fff', '#e6d9ff'], place: 'coat' },
  chest: { draw: sweets.chest, tints: ['#ffcf40', '#a8622c'], place: 'cover' },
  curtain: { draw: curtain, tints: ['#8fe8dc', '#12908c'], place: 'cover', stretches: true },
  orderLock: { draw: orderLock, tints: ['#c4cde2', '#ffcf40'], place: 'cover', stretches: true },
  cane: { draw: sweets.cane, tints: ['#fff', '#e0244a'], place: 'edge' },
  fence: { draw: sweets.fence, tints: ['#8b7fc2', '#ff7ccd'], place: 'edge' },
};

export const SPECIALS: Readonly<Record<string, (color: Color) => string>> = {
  rowLaser: (color) => laser(color, 0),
  columnLaser: (color) => laser(color, 90),
  bomb,
  propeller,
  rainbow,
};

const COLORLESS: Readonly<Record<string, () => string>> = {
  rowLaser: () => rocket(0),
  columnLaser: () => rocket(90),
  bomb: blackBomb,
  propeller: rotor,
  rainbow,
  saucer,
  coconut,
};

/** What a passive special carries, and how large it is on its gem, whose colour must still show. */
export const CHARMS: Readonly<Record<string, { readonly draw: () => string; readonly size: number }>> = {
  key: { draw: key, size: 1 },
  mystery: { draw: mysteryMark, size: 0.48 },
  lucky: { draw: clover, size: 0.48 },
};

export function specialDrawing(name: string, color: Color | null, special?: Special): string {
  if (!color) return entryOf(COLORLESS, name)?.() ?? colorlessStandIn(name, special?.area);
  if (special?.passive ?? entryOf(CHARMS, name)) return gem(color) + specialMark(name, color);
  return entryOf(SPECIALS, name)?.(color) ?? specialStandIn(name, color);
}

/** What makes a special of a gem that another skin draws. */
export function specialMark(special: string, color: Color): string {
  if (special === 'rowLaser' || special === 'columnLaser') return laserMark(color, special === 'rowLaser' ? 0 : 90);
  const [draw, charm] = [entryOf(SPECIALS, special), entryOf(CHARMS, special)];
  if (draw) return scaled(draw(color), 0.58, 70, 70);
  return charm ? scaled(charm.draw(), charm.size) : nameTag(special, PALETTES[color].dark);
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
