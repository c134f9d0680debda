import { sparkle } from '../gems.js';
import { around, disc, GOLD, glint, INK, inked, line, scaled, shape, slab } from '../svg.js';

const BARK = '#3d1e0a';

const flower = (x: number, y: number, size: number): string =>
  scaled(inked('#a01870', around(5, disc(50, 24, 20, '#ff9fdc')) + disc(50, 50, 15, GOLD), 5), size, y, x);

/** Clipped and in flower, so that it is not taken for moss. */
export const bush = (): string =>
  `${inked(BARK, slab(42, 70, 16, 25, 3, '#96542a'))}${inked('#06452f', around(9, disc(50, 27, 14, '#14a06a')).replaceAll('rotate', 'translate(0 -6) rotate'))}
  ${disc(50, 44, 29, '#2fc98a')}${flower(33, 34, 0.26)}${flower(66, 32, 0.22)}${flower(52, 59, 0.28)}`;

export const flowerpot = (): string =>
  `${line('M50 56V30', '#1d6420', 6)}${inked('#1d6420', shape('M50 54Q24 56 18 36q24-3 32 18zM50 54q26 2 32-18-24-3-32 18z', '#6fd646'), 3)}${flower(50, 25, 0.48)}
  ${inked('#57200c', shape('M23 64h54l-8 30H31z', '#d0643a') + slab(16, 53, 68, 15, 5, '#ee8a5a'))}${glint('M34 76l2 10')}`;

export const mailbox = (): string =>
  `${inked(INK, slab(41, 66, 18, 29, 3, '#96542a') + shape('M10 72V42c0-42 72-42 72 0v30z', '#8fd8f5') + shape('M20 72V44c0-29 52-29 52 0v28z', '#2c6e8f') + shape('M84 58V12h13v16H84', '#ff5a4d'))}
  ${inked(INK, slab(25, 43, 42, 28, 3, '#fff') + shape('M26 45l20 15 20-15', 'none') + slab(6, 68, 80, 9, 4, '#c9efff'), 3)}`;

export const hat = (): string =>
  `${inked(INK, shape('M35 40C20 2 46-6 47 40zM54 40C56-6 82 2 66 40z', '#fff'), 3)}${line('M39 30l-3-15M62 30l3-15', '#ff9fdc', 4)}
  ${inked('#f1ecff', shape('M23 42h54l-4 46q-23 11-46 0z', '#171034') + shape('M6 40q44-14 88 0-3 14-44 14T6 40z', '#5a5290'), 4.5)}
  ${shape('M26 57q24 6 48 0l-1 13q-23 6-46 0z', '#e0244a')}${sparkle(88, 16, 11, GOLD)}${sparkle(13, 72, 9, GOLD)}`;

export const birdhouse = (): string =>
  `${inked(BARK, shape('M18 42L50 14l32 28-6 46H24z', '#fbe3b0') + shape('M50 4l46 38-8 10-38-31-38 31-8-10z', '#1fa5a0') + slab(13, 84, 74, 11, 4, '#b9772f') + disc(50, 56, 18, '#3d1e0a'))}
  ${disc(50, 60, 13, GOLD)}${disc(45, 56, 2.5, INK)}${disc(55, 56, 2.5, INK)}${shape('M45 61h10l-5 7z', '#e0561a')}`;

export const bobber = (): string =>
  `${inked('#0c3c66', slab(5, 5, 90, 90, 24, '#3aa3dc'))}${line('M14 74q36 24 72 0M13 28q6-5 12 0M75 24q6-5 12 0', '#c9efff', 4)}
  ${inked(INK, slab(45, 9, 10, 26, 5, GOLD) + disc(50, 53, 25, '#fff') + shape('M25 53a25 25 0 0150 0z', '#ff4d4d'))}${glint('M35 45q3-8 10-10')}`;

export const piggy = (): string =>
  `${inked(
    '#7d1f4a',
    `${disc(50, 16, 12, GOLD)}${slab(24, 76, 15, 18, 5, '#f07fa8')}${slab(61, 76, 15, 18, 5, '#f07fa8')}${shape('M15 42l-3-26 26 9zM85 42l3-26-26 9z', '#f07fa8')}
  ${shape('M7 55c0-44 86-44 86 0 0 43-86 43-86 0z', '#ffb3cd')}${slab(34, 52, 32, 22, 11, '#f07fa8')}`,
  )}
  ${line('M44 61v4M56 61v4M41 29h18', '#7d1f4a', 5)}${disc(30, 46, 4.5, INK)}${disc(70, 46, 4.5, INK)}`;

export const box = (layers: number): string =>
  `${inked('#3b1466', slab(12, 38, 76, 55, 6, layers > 1 ? '#7d4fd1' : '#a982f0') + slab(6, 26, 88, 19, 5, '#c9adff') + shape('M42 26h16v67H42zM50 26C14 30 22-10 50 26 78-10 86 30 50 26z', GOLD))}${glint('M20 55v22')}`;

export const rabbit = (): string =>
  `${inked('#4a3f7a', shape('M32 48C10-6 50-10 47 44zM53 44C50-10 90-6 68 48z', '#fff') + shape('M15 68c0-42 70-42 70 0 0 34-70 34-70 0z', '#fff'))}
  ${line('M38 34l-4-19M62 34l4-19', '#ff9fdc', 5)}${disc(36, 62, 4.5, INK)}${disc(64, 62, 4.5, INK)}${shape('M44 69h12l-6 7z', '#f06fb8')}${line('M41 81q7 3 9-5 2 8 9 5', '#4a3f7a', 2.5)}`;

export const vase = (): string =>
  `${inked('#16306e', shape('M31 8h38l-7 18c34 14 24 48 6 67H32C14 74 4 40 38 26z', '#f2f6ff'))}
  ${line('M22 55l9-8 10 10 9-10 9 10 10-10 9 8M29 76h42M39 25h22', '#3d74e0', 5)}`;
