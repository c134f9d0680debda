// Specials with no colour are made of steel, gold and night, which no gem is.
import { polygon, ring, sparkle } from './gems.js';
import { around, disc, GOLD, glint, halo, INK, inked, lettering, line, shape, slab } from './svg.js';

const STEEL = '#eef1fb';
const NIGHT = '#3d3570';
export const GLOW = '#ffe9a8';

/** It points both ways. */
export function rocket(degrees: number): string {
  const head = shape('M68 27l30 23-30 23 4-23z', GOLD);
  return `${halo(GLOW)}<g transform="rotate(${degrees} 50 50)">${inked(INK, slab(26, 37, 48, 26, 3, STEEL) + around(2, head))}
    ${line('M33 57h34', '#b3b8cf', 5)}${inked(INK, disc(50, 50, 7, NIGHT), 2)}</g>`;
}

export const blackBomb = (): string =>
  `${halo(GLOW)}${line('M70 24q4-13 15-10', '#8f5400', 5)}
  ${inked(INK, shape('M64 14l16 12-9 13-16-12z', GOLD) + disc(48, 56, 36, NIGHT))}${inked(GLOW, disc(48, 56, 33, 'none'), 3)}
  ${line('M26 79q26 17 49-7', '#241d4d', 7)}${polygon(ring(10, [21, 10], 59), `fill="${GOLD}" transform="translate(-2)"`)}
  ${glint('M22 50q3-16 18-21')}${sparkle(86, 14, 14, '#ff8a1f')}${sparkle(86, 14, 8)}`;

export function rotor(): string {
  const blade = shape('M50 50C28 34 34 4 52 4s20 28-2 46z', STEEL) + shape('M37 17q4-13 15-13t13 13z', GOLD);
  return halo(GLOW) + inked(INK, around(3, blade, 15) + disc(50, 50, 14, NIGHT)) + disc(50, 50, 6, GOLD);
}

export const saucer = (): string =>
  `${halo(GLOW)}${shape('M36 66h28l11 28H25z', '#fff7c9d0')}
  ${inked(INK, shape('M4 55c0-22 92-22 92 0 0 24-92 24-92 0z', STEEL) + shape('M28 46c-2-40 46-40 44 0q-22 11-44 0z', '#7f8cf5'))}
  ${inked(INK, disc(19, 56, 5, GOLD) + disc(39, 62, 5, GOLD) + disc(61, 62, 5, GOLD) + disc(81, 56, 5, GOLD), 2)}${glint('M38 35q2-9 10-11')}`;

export const coconut = (): string =>
  `${halo(GLOW)}${inked('#3d1e0a', disc(50, 50, 40, '#8a5228') + disc(50, 50, 29, '#fffaf0'))}
  ${around(12, line('M50 13v5', '#d69a5f', 3))}${around(3, line('M50 50q16-6 8-21', '#ff7ccd', 6))}${disc(50, 50, 7, NIGHT)}`;

// A passive special is a gem that carries one of these.

export function key(): string {
  const body = '<circle cx="22" cy="50" r="13"/><path d="M36 50h52v15M73 50v11"/>';
  return `<g transform="rotate(-35 50 50)" fill="none">${inked(INK, body, 17)}${inked('#fff3b8', body, 9)}</g>`;
}

export const mysteryMark = (): string => inked(INK, disc(50, 50, 42, '#fff'), 7) + lettering('?', 50, 50, 74, INK);

/** On white, so that its gem is not taken for a green one. */
export const clover = (): string =>
  inked(INK, disc(50, 50, 42, '#fff'), 7) +
  around(4, shape('M50 50C24 30 41 11 50 24 59 11 76 30 50 50z', '#12904f'), 45);
