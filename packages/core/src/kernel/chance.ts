// Every figure here is part of the rules version: changing one changes how stored seeds play.
import { Chance } from './layout.js';

/** MurmurHash3's finaliser: a bijection on 32 bits in which every input bit reaches every output bit. */
export const scramble = (word: number): number => {
  let mixed = Math.imul(word ^ (word >>> 16), Chance.FirstMix);
  mixed = Math.imul(mixed ^ (mixed >>> 13), Chance.SecondMix);
  return mixed ^ (mixed >>> 16);
};

/** The `index`th word of the stream that `key` names. */
export const streamWord = (key: number, index: number): number => scramble((key + Math.imul(index, Chance.Stride)) | 0);

/** The opening board depends only on a seed's low 32 bits, so other refills of one board are seeds too. */
export function openingKey(seed: number): number {
  return streamWord(seed | 0, 1);
}

export function refillKey(seed: number): number {
  return openingKey(seed) ^ scramble(Math.floor(seed / 2 ** 32) | 0);
}

/** Level seeds that deal the same opening board as `seed` and then refill differently; `variant` is 1 to 2^20. */
export function refillVariant(seed: number, variant: number): number {
  return (seed >>> 0) + variant * 2 ** 32;
}

export function below(word: number, limit: number): number {
  return Math.imul(word >>> 12, limit) >>> 20;
}

/** Turns random words into colours. */
export interface Palette {
  /** n when the first n colours are equally likely, else 0. */
  readonly evenCount: number;
  /** A draw below entry c, and no earlier entry, is colour c. */
  readonly thresholds: Int32Array;
}

export function makePalette(weights: readonly number[]): Palette {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const count = weights.filter((weight) => weight > 0).length;
  let sum = 0;
  const thresholds = Int32Array.from(weights, (weight) => {
    sum += weight;
    return Math.floor((sum / total) * 2 ** Chance.DrawBits);
  });
  const isEven = weights.slice(0, count).every((weight) => weight > 0 && weight === weights[0]);
  return { evenCount: isEven ? count : 0, thresholds };
}

export const drawColor = (palette: Palette, word: number): number => {
  const draw = word >>> (32 - Chance.DrawBits);
  if (palette.evenCount !== 0) return Math.imul(draw, palette.evenCount) >> Chance.DrawBits;
  let color = 0;
  while (draw >= palette.thresholds[color]) color++;
  return color;
};

export function canDraw(palette: Palette, color: number): boolean {
  return palette.thresholds[color] > (color === 0 ? 0 : palette.thresholds[color - 1]);
}

/** Position `cursor` of column `x`'s own stream. */
export const drawForColumn = (palette: Palette, key: number, x: number, cursor: number): number =>
  drawColor(palette, streamWord(key, (cursor << 5) | x));
