// Things that are built to the size of their group. `wide` and `tall` are in drawing units.
import { around, disc, GOLD, glint, INK, inked, line, repeated, scaled, shape, slab } from '../svg.js';

/** It shows a plate for each layer, as far as its shelves hold them. In one cell it is always full. */
export function cupboard(layers: number, wide: number, tall: number): string {
  const [across, shelves] = [Math.floor(wide / 40) - Number(wide > 200), Math.max(2, Math.floor(tall / 62))];
  const [pitch, rise] = [(wide - 32) / across, (tall - 30) / shelves];
  const radius = Math.min(pitch / 2 - 1, rise * 0.39);
  const plate = (index: number): string => {
    const [x, y] = [16 + pitch * ((index % across) + 0.5), 12 + rise * (Math.floor(index / across) + 1) - radius];
    return `${inked('#274690', disc(x, y, radius, '#fff'), 2)}${inked('#6cb4f2', disc(x, y, radius * 0.55, '#e4f2ff'), 3)}`;
  };
  const shelf = (index: number): string => slab(12, 12 + rise * (index + 1), wide - 24, 7, 2, '#f0b96b');
  return `${inked('#3d1e0a', slab(6, 8, wide - 12, tall - 13, 8, '#c9803c') + slab(15, 18, wide - 30, tall - 32, 3, '#5c2f14') + slab(3, 4, wide - 6, 13, 5, '#f0b96b'))}
    ${repeated(Math.min(wide + tall > 200 ? layers : 4, across * shelves), plate)}${inked('#3d1e0a', repeated(shelves, shelf), 2)}`;
}

export function safe(_: number, wide: number, tall: number): string {
  const wheel = inked(
    INK,
    around(3, slab(45, 9, 10, 82, 5, GOLD)) + disc(50, 50, 26, '#c4cde2') + disc(50, 50, 11, GOLD),
  );
  const hinges = slab(9, tall * 0.26 - 8, 12, 18, 3, GOLD) + slab(9, tall * 0.74 - 10, 12, 18, 3, GOLD);
  return `${inked(INK, slab(5, 5, wide - 10, tall - 10, 12, '#46507a') + slab(16, 15, wide - 31, tall - 30, 8, '#7f8ab5') + hinges)}
    ${glint(`M28 23h${wide / 3}`)}${scaled(wheel, Math.min(wide, tall) / 155, tall / 2, wide / 2 + 2)}`;
}

/** It is sheer in the middle, since hints know what is behind it, and of a colour that neither gems nor jelly have. */
export function curtain(_: number, wide: number, tall: number): string {
  const fold = (index: number): string => line(`M${12.5 + 25 * index} 16V${tall - 10}`, '#12908cb0', 7);
  const swag = (index: number): string =>
    shape(
      `M${3 + (index * (wide - 6) * 50) / wide} 8q${(25 * (wide - 6)) / wide} 32 ${(50 * (wide - 6)) / wide} 0z`,
      '#12908c',
    );
  const drape = shape(`M4 8h24q0 ${tall * 0.4}-16 ${tall * 0.58}q9 ${tall * 0.12} 8 ${tall * 0.42 - 12}H4z`, '#12908c');
  return `${inked('#063a3d', slab(4, 6, wide - 8, tall - 10, 6, '#0b5f6650'))}${repeated(wide / 25, fold)}
    ${inked('#063a3d', `${drape}<g transform="translate(${wide}) scale(-1 1)">${drape}</g>${repeated(wide / 50, swag)}${slab(2, 2, wide - 4, 9, 4, GOLD)}`, 2.5)}`;
}

/** A gate of bars. */
export function orderLock(_: number, wide: number, tall: number): string {
  const bars = `${repeated(wide / 50, (index) => `M${25 + 50 * index} 8V${tall - 8}`)}M8 8H${wide - 8}V${tall - 8}H8z`;
  return slab(6, 6, wide - 12, tall - 12, 6, '#17103450') + line(bars, INK, 11) + line(bars, '#c4cde2', 5.5);
}

/** What a group stands on when its picture cannot be stretched. */
export const plinth = (light: string, dark: string, wide: number, tall: number): string =>
  inked(dark, slab(4, 4, wide - 8, tall - 8, 18, light)) +
  inked('#ffffff70', slab(11, 11, wide - 22, tall - 22, 12, '#00000018'), 2.5);
