import { COLORS, type Level, makeLevel } from '@gemfall/core';
import type { Lever } from './lever.js';

/** With fewer a board plays itself, and with more it keeps running out of moves. */
const USUAL_COLORS = [4, 6];
const WEIGHT_STEP = 0.15;
const MAX_WEIGHT_STEPS = 4;

const colorsIn = ({ colors }: Level): number[] => [...colors.keys()].filter((color) => colors[color] > 0);

/** The colours that a goal, a blocker or a group asks for, and so must go on falling. */
function namedColors(level: Level): number[] {
  const { board: _, colors: __, reserveColors: ___, name, meta, ...rest } = makeLevel(level);
  const text = JSON.stringify(rest);
  return colorsIn(level).filter((color) => text.includes(`"${COLORS[color]}"`));
}

export const colorCount: Lever = {
  cost: 0.4,
  turn(level, steps) {
    const [used, named] = [colorsIn(level), namedColors(level)];
    const wanted = used.length + steps;
    if (steps < 0 ? wanted < USUAL_COLORS[0] : wanted > USUAL_COLORS[1]) return null;
    const changed =
      steps < 0
        ? used.filter((color) => !named.includes(color)).slice(steps)
        : [...COLORS.keys()].filter((color) => !used.includes(color)).slice(0, steps);
    if (changed.length < Math.abs(steps)) return null;
    const weight = steps < 0 ? 0 : Math.min(...used.map((color) => level.colors[color]));
    return { ...level, colors: level.colors.map((own, color) => (changed.includes(color) ? weight : own)) };
  },
  describe: (before, after) => `colours ${colorsIn(before).length} → ${colorsIn(after).length}`,
};

/** The colours that the level asks for, or where that is none or all, its last. */
function weighted(level: Level): number[] {
  const [used, named] = [colorsIn(level), namedColors(level)];
  return named.length > 0 && named.length < used.length ? named : used.slice(-1);
}

export const colorWeights: Lever = {
  cost: 0.12,
  turn(level, steps) {
    if (Math.abs(steps) > MAX_WEIGHT_STEPS) return null;
    const chosen = weighted(level);
    const scaled = (weight: number): number => Number((weight * (1 + WEIGHT_STEP * steps)).toPrecision(3));
    return {
      ...level,
      colors: level.colors.map((weight, color) => (chosen.includes(color) ? scaled(weight) : weight)),
    };
  },
  describe: (before, after) =>
    weighted(before)
      .map((color) => `weight of ${COLORS[color]} ${before.colors[color]} → ${after.colors[color]}`)
      .join(', '),
};
