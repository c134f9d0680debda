// Small signs that tell what a row does, or how it stands.
import { polygon, ring } from './gems.js';
import { around, disc, GOLD, INK, inked, lettering, line, repeated, scaled, shape, slab } from './svg.js';

/** The most pips that a cell has room for. */
const MAX_PIPS = 5;

/** A drawing in a round window. */
export const bubble = (drawing: string, x: number, y: number, radius: number, rim = '#fff'): string =>
  inked(INK, disc(x, y, radius + 2, rim), 2) + disc(x, y, radius - 2, '#2a1f66') + scaled(drawing, radius / 56, y, x);

export const blastSign = (): string =>
  inked('#8a2500', polygon(ring(16, [48, 27]), 'fill="#ff8a1f"'), 4) + polygon(ring(16, [27, 15]), 'fill="#fff3b8"');

export const endlessSign = (): string => line('M50 50C24 14 6 34 6 50s18 36 44 0 44-16 44 0-18 36-44 0z', '#fff', 15);

export const spreadSign = (): string => inked(INK, around(4, shape('M50 3l19 23H57v14H43V26H31z', '#b6f05a')), 4);

export const targetSign = (): string =>
  inked('#ff4d4d', disc(50, 50, 33, '#fff'), 10) + around(4, line('M50 4v28', '#ff4d4d', 10));

/** A beam that ends at a bar. */
export const stopSign = (): string =>
  line('M8 50h46', '#7fe3ff', 18) + inked(INK, slab(58, 8, 24, 84, 8, '#eef1fb'), 4);

/** A pip lights for each move of its patience. When all are lit, it acts at the end of the coming move. */
export function fuse(movesLeft: number, patience: number): string {
  const lit = movesLeft === 1 ? '#ff4d4d' : GOLD;
  const pitch = Math.min(24, 85 / patience);
  const wide = patience > MAX_PIPS ? 56 : pitch * patience + 9;
  const pip = (index: number): string =>
    disc(50 + pitch * (index - (patience - 1) / 2), 14, 0.39 * pitch, index <= patience - movesLeft ? lit : '#7f76bd');
  const face =
    patience > MAX_PIPS
      ? shape('M29 6h12l-12 16h12z', lit) + lettering(movesLeft, 59, 14, 23, lit)
      : repeated(patience, pip);
  return inked(movesLeft === 1 ? lit : '#fff', slab(50 - wide / 2, 1.5, wide, 25, 12.5, INK), 3) + face;
}

/** A group's layers, which may run to three digits. */
export function counter(layers: number): string {
  const wide = 30 + 20 * String(layers).length;
  return inked(INK, slab(50 - wide / 2, 27, wide, 46, 23, '#fff'), 4) + lettering(layers, 50, 50, 37, INK);
}

/** Holds the picture of what opens a group. */
export const padlock = (): string =>
  line('M31 36V26a19 19 0 0138 0v10', INK, 14) +
  line('M31 36V26a19 19 0 0138 0v10', '#dfe5f5', 7) +
  inked(INK, slab(12, 28, 76, 68, 16, GOLD)) +
  slab(19, 35, 62, 54, 11, '#2a1f66');

/** Holds one of a group's colours. */
export const socket = (): string => inked('#fff', disc(50, 50, 46, INK), 6);

/** Across an edge; `count` is from 1 to 3. */
export function cracks(count: number): string {
  const crack = (index: number): string => `M${[50, 24, 76][index]} 38l-6 9 10 5-6 10`;
  return line(repeated(count, crack), '#fff', 8) + line(repeated(count, crack), INK, 4);
}
