// Pictures for what a level or plugin defines and no skin draws. Each shows the start of its name, and what it does.
import type { Area, BlockerRow, Color } from '@gemfall/core';
import { gem, PALETTES, type Palette, polygon, ring } from './gems.js';
import { blastSign, targetSign } from './marks.js';
import { GLOW } from './power-ups.js';
import { around, disc, GOLD, halo, INK, inked, lettering, line, repeated, scaled, slab } from './svg.js';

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

/** A frame that shows what it holds. */
export function frameStandIn({ light, base, dark }: Palette, wide = 100, tall = 100): string {
  const frame = `x="7" y="7" width="${wide - 14}" height="${tall - 14}" rx="12"`;
  const bars = (length: number, draw: (at: number) => string): string =>
    repeated(length / 50, (index) => draw(36 + 28 * (index % 2) + 100 * (index >> 1)));
  return `<rect ${frame} fill="${base}" fill-opacity=".2" stroke="${dark}" stroke-width="11"/>
    <rect ${frame} fill="none" stroke="${light}" stroke-width="6"/>
    <path d="${bars(wide, (x) => `M${x} 9V${tall - 9}`)}${bars(tall, (y) => `M9 ${y}H${wide - 9}`)}" stroke="${light}" stroke-opacity=".6" stroke-width="2.5"/>`;
}

/** A fixed blocker is a block and a loose one a ball, with `deed` in the middle. A coat is a ring, and an edge a bar. */
export function blockerStandIn(name: string, { place, color }: Partial<BlockerRow>, deed = ''): string {
  const palette = paletteOf(name, color);
  const { light, base, dark } = palette;
  if (place === 'cover') return frameStandIn(palette) + nameTag(name, dark);
  if (place === 'coat')
    return (
      inked(dark, disc(50, 50, 42, 'none'), 12) +
      inked(light, disc(50, 50, 42, 'none'), 7) +
      around(8, disc(50, 8, 2.5, dark)) +
      nameTag(name, dark)
    );
  if (place === 'edge')
    return (
      inked(dark, slab(2, 40, 96, 20, 5, base), 3) +
      line(
        repeated(5, (index) => `M${12 + 17 * index} 50h8`),
        light,
        5,
      )
    );
  const [inset, corner] = place === 'loose' ? [9, 41] : [6, 10];
  const plate = (edge: number, fill: string): string => slab(edge, edge, 100 - 2 * edge, 100 - 2 * edge, corner, fill);
  const face = deed ? scaled(deed, 0.56, 45) + nameTag(name, dark) : lettering(initialsOf(name), 50, 50, 38, INK);
  return inked(dark, plate(inset, base), 4) + plate(inset + 8, deed ? '#2a1f66' : light) + face;
}

/** What an area hits, on a board of five cells a side. */
export function areaSign({ rows = 0, columns = 0, cells, seeks }: Area): string {
  if (!rows && !columns && !cells) return seeks ? targetSign() : blastSign();
  return repeated(25, (index) => {
    const [right, down] = [(index % 5) - 2, Math.floor(index / 5) - 2];
    const isDrawn = cells?.[(cells.length >> 1) + down]?.[(cells[0].length >> 1) + right] === '#';
    const isHit = isDrawn || 2 * Math.abs(down) < rows || 2 * Math.abs(right) < columns;
    return slab(41 + 20 * right, 41 + 20 * down, 18, 18, 3, isHit ? '#ffab40' : '#ffffff30');
  });
}

export const colorlessStandIn = (name: string, area: Area = {}): string =>
  halo(GLOW) +
  inked(INK, polygon(ring(24, [48, 39]), `fill="${GOLD}"`), 3) +
  disc(50, 50, 35, '#2a1f66') +
  scaled(areaSign(area), 0.52) +
  nameTag(name, INK);

/** Its gem on a starburst. */
export function specialStandIn(name: string, color: Color): string {
  const { base, dark } = PALETTES[color];
  const burst = polygon(ring(24, [48, 36]), `fill="#fff" stroke="${dark}" stroke-width="2"`);
  return halo(base) + burst + scaled(gem(color), 0.7) + nameTag(name, dark);
}
