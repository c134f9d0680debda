import type { Level } from './level.js';
import { COLORS } from './tile.js';

/** Rules version 1 drew from this many steps, so a colour with less than one step's weight never came. */
const DRAW_STEPS = 2 ** 24;

/**
 * The level that plays today as this one did under rules version 1. Asked for n colours, none of them among the first n,
 * that version dealt the first n evenly, and used those asked for only where the opening had to choose a colour.
 */
export function fromRulesVersion1(level: Level): Level {
  const weights = level.colors;
  const count = weights.filter((weight) => weight > 0).length;
  if (weights.slice(0, count).some((weight) => weight > 0)) return level;
  const sumOfFirst = (end: number): number => weights.slice(0, end).reduce((sum, weight) => sum + weight, 0);
  const stepsBelow = (color: number): number =>
    Math.floor((sumOfFirst(color) / sumOfFirst(COLORS.length)) * DRAW_STEPS);
  return {
    ...level,
    colors: COLORS.map((_, color) => Number(color < count)),
    reserveColors: COLORS.filter((_, color) => stepsBelow(color + 1) > stepsBelow(color)),
  };
}
