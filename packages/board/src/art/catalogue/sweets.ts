import { PALETTES, sparkle } from '../gems.js';
import { around, disc, GOLD, glint, INK, inked, line, repeated, shape, slab } from '../svg.js';

export const cake = (): string =>
  `${line('M50 26q-3-11 6-14', '#8f5400', 4.5)}${inked('#5c2a14', slab(4, 83, 92, 11, 5, '#eef1fb') + slab(11, 53, 78, 32, 6, '#e0a05c') + slab(24, 27, 52, 28, 6, '#e0a05c'))}
  ${inked('#a01848', shape('M11 66v-7q0-6 6-6h66q6 0 6 6v7q-10 9-19 0-10 11-20 0-10 11-20 0-9 9-19 0zM24 40v-7q0-6 6-6h40q6 0 6 6v7q-9 9-17 0-9 9-18 0-8 9-17 0z', '#ffd6e8'), 2.5)}
  ${repeated(3, (index) => disc(30 + 20 * index, 59, 3.5, '#e0244a'))}${sparkle(59, 12, 12, '#ff8a1f')}${sparkle(59, 12, 6)}`;

export const jar = (): string =>
  `${inked('#5c1446', shape('M28 24h44q14 6 14 20v36q0 14-14 14H28q-14 0-14-14V44q0-14 14-20z', '#e9f6ff') + slab(22, 8, 56, 18, 5, GOLD))}
  ${shape('M19 44q15-8 31 0t31 0v35q0 10-10 10H29q-10 0-10-10z', '#f04fb4')}${slab(34, 56, 32, 22, 6, '#fff')}${disc(50, 67, 6, '#d93fa2')}${glint('M25 52v22')}`;

export const potion = (): string =>
  `${inked(INK, shape('M39 16h22v19c42 16 28 59-11 59S-3 51 39 35z', '#e9f6ff') + slab(35, 5, 30, 14, 5, '#c9803c'))}
  ${shape('M22 57q14-7 28 0t28 0c6 42-62 42-56 0z', PALETTES.purple.base)}${disc(42, 73, 5, '#f0c4ff')}${disc(59, 68, 3.5, '#f0c4ff')}${disc(53, 44, 4, PALETTES.purple.base)}`;

export const popcorn = (): string =>
  `${inked(
    '#8f5400',
    [
      [24, 34],
      [76, 34],
      [38, 20],
      [62, 19],
      [50, 35],
    ]
      .map(([x, y]) => disc(x, y, 14, '#fff6d1'))
      .join(''),
    3,
  )}
  ${inked('#6e0d20', shape('M14 42h72L76 94H24z', '#fff') + shape('M14 42h15l6 52H24zM43 42h14l-2 52H45zM71 42h15L76 94H65z', '#e0244a'), 3)}`;

export const gum = (layers: number): string =>
  `${inked('#8a1257', around(2, shape('M30 50L-5 30l5 20-5 20z', '#7fdcf0'), 45) + disc(50, 50, layers > 1 ? 33 : 39, '#ffa3d6'))}
  ${line('M42 71q21 4 28-15', '#f06fb8', 6)}${glint('M31 47q2-14 16-17')}${disc(59, 32, 3, '#fff')}`;

export const bonbon = (): string =>
  `${inked('#4a230b', around(14, shape('M41 14l9-9 9 9-9 30z', GOLD)), 2.5)}${inked('#2b1206', disc(50, 50, 32, '#7a4020'))}
  ${line('M29 58l12-25-1 37 17-40-2 40 15-26', '#fff0db', 4)}`;

export const mixer = (): string =>
  `${inked(
    INK,
    `${shape('M68 40h22v52H68z', '#1f9c96') + slab(8, 85, 85, 10, 4, '#1f9c96') + slab(34, 40, 8, 24, 2, '#c4cde2')}
  ${shape('M11 58h54q0 28-27 28T11 58z', '#eef1fb') + slab(12, 18, 81, 27, 13, '#4fd6c9') + disc(77, 32, 6, GOLD)}`,
  )}${glint('M25 27h30')}${line('M20 66q3 9 11 12', '#a3a9c2', 4)}`;

export const chocolate = (layers: number): string =>
  `${inked('#170903', slab(4, 4, 92, 92, 9, '#38190b'))}
  ${repeated(4, (index) => {
    const [x, y] = [11 + 42 * (index % 2), 11 + 42 * (index >> 1)];
    return (
      slab(x, y, 36, 36, 5, layers > 1 ? '#552a14' : '#74401f') + line(`M${x + 5} ${y + 29}v-24h24`, '#ad7648', 3.5)
    );
  })}`;

/** The gem shows through its open front, since hints know it. */
export const chest = (): string =>
  `${inked('#3d1e0a', `<path fill-rule="evenodd" d="M5 94V30Q5 6 29 6h42q24 0 24 24v64zM20 34v47h60V34z" fill="#a8622c"/>${shape('M5 26h90v10H5zM5 82h90v12H5z', GOLD)}`, 3)}
  ${line('M26 9v15M74 9v15', GOLD, 6)}${line('M38 38v42M62 38v42', '#3d1e0a', 7)}${line('M38 38v42M62 38v42', GOLD, 3)}`;

/** A crust of crystals, round since it rolls along with its piece. */
export const sugar = (layers: number): string =>
  `${inked('#fff', disc(50, 50, 41, layers > 1 ? '#ffffff50' : '#ffffff30'), layers > 1 ? 11 : 6)}
  ${inked('#b08fc9', around(10, shape('M50 2l8 8-8 8-8-8z', '#fff'), 18), 2)}${around(5, disc(44, 26, 2.4, '#fff') + disc(62, 30, 1.8, '#fff'))}`;

// Edges lie from left to right.

export const cane = (): string =>
  `${inked('#5c0a1c', slab(2, 40, 96, 20, 10, '#fff'))}${repeated(4, (index) => shape(`M${16 + 20 * index} 42h11l-7 16h-11z`, '#e0244a'))}`;

export const fence = (): string =>
  `${inked('#d9d0ff', slab(3, 41, 94, 18, 8, '#1c1530'), 3)}${line(
    repeated(6, (index) => `M${16 + 13 * index} 54l5-8`),
    '#8b7fc2',
    3.5,
  )}
  ${inked('#1c1530', slab(1, 37, 12, 26, 5, '#ff7ccd') + slab(87, 37, 12, 26, 5, '#ff7ccd'), 2.5)}`;
