import type { Position } from '@gemfall/core';
import { addressOf } from '../art/svg.js';
import type { Picture } from './skin.js';

/** Pictures set on a board, centred on a row and column that may be fractions. */
export interface Fitting extends Position {
  readonly pictures: readonly Picture[];
  /** Whether it lies under the pieces. */
  readonly isUnder?: boolean;
  /** Clockwise, in radians. */
  readonly turn?: number;
  readonly scale?: number;
  /** In cells, where that is more than one. */
  readonly width?: number;
  readonly height?: number;
}

/** Stands for any colour: few levels use it, and it shows on light and dark. */
export const NEUTRAL = 'cyan';

const drawn = new Map<string, Picture>();

/** `key` must tell the drawing from every other. */
export function picture(key: string, draw: () => string, wide?: number, tall?: number): Picture {
  const made = drawn.get(key) ?? addressOf(draw(), wide, tall);
  drawn.set(key, made);
  return made;
}

/** For a drawing that too much bears on for a key to tell it. */
export const pictureOf = (drawing: string, wide?: number, tall?: number): Picture =>
  picture(drawing, () => drawing, wide, tall);
