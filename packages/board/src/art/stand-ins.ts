// Pictures for what a level or plugin defines and no skin draws. Each shows the start of its name.
import type { BlockerRow, Color } from '@gemfall/core';
import { gem, PALETTES, type Palette, polygon, ring } from './gems.js';
import { halo, lettering, scaled } from './svg.js';

function initialsOf(name: string): string {
  const [first = '', second = ''] = name;
  return first.toUpperCase() + second;
}

/** A blocker's own colour, or else a dull one from its name, so that it is not taken for a gem. */
export function paletteOf(name: string, color?: Color): Palette {
  if (color) return PALETTES[color];
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return { light: `hsl(${hue},45%,84%)`, base: `hsl(${hue},32%,58%)`, dark: `hsl(${hue},40%,20%)` };
}

export const nameTag = (name: string, ink: string): string =>
  `<rect x="3" y="67" width="46" height="30" rx="10" fill="#fff" stroke="${ink}" stroke-width="3"/>${lettering(initialsOf(name), 26, 82, 26, ink)}`;

/** A fixed blocker is a block, a loose one a ball, and a cover a frame that shows what it holds. */
export function blockerStandIn(name: string, { place, color }: Partial<BlockerRow>): string {
  const { light, base, dark } = paletteOf(name, color);
  if (place === 'cover') {
    const frame = 'x="7" y="7" width="86" height="86" rx="12"';
    return `<rect ${frame} fill="${base}" fill-opacity=".2" stroke="${dark}" stroke-width="11"/>
      <rect ${frame} fill="none" stroke="${light}" stroke-width="6"/>
      <path d="M36 9v82M64 9v82M9 36h82M9 64h82" stroke="${light}" stroke-opacity=".6" stroke-width="2.5"/>${nameTag(name, dark)}`;
  }
  const [inset, corner] = place === 'loose' ? [9, 41] : [6, 10];
  const plate = (edge: number, paint: string): string =>
    `<rect x="${edge}" y="${edge}" width="${100 - 2 * edge}" height="${100 - 2 * edge}" rx="${corner}" ${paint}/>`;
  return `${plate(inset, `fill="${base}" stroke="${dark}" stroke-width="4"`)}${plate(inset + 10, `fill="${light}" stroke="${dark}" stroke-opacity=".4" stroke-width="2"`)}
    ${lettering(initialsOf(name), 50, 50, 38, '#171034')}`;
}

/** Its gem on a starburst. */
export function specialStandIn(name: string, color: Color): string {
  const { base, dark } = PALETTES[color];
  const burst = polygon(ring(24, [48, 36]), `fill="#fff" stroke="${dark}" stroke-width="2"`);
  return halo(base) + burst + scaled(gem(color), 0.7) + nameTag(name, dark);
}
