import type { Draft } from '../draft/draft.js';

const MAX_STARS = 10;
const MAX_WEIGHT = 1e9;

export interface Range {
  readonly min?: number;
  readonly max?: number;
}

export function parseWhole(text: string, { min = 0, max = Number.MAX_SAFE_INTEGER }: Range = {}): number {
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  if (Number.isNaN(value)) throw new RangeError('Enter a whole number, in digits only.');
  throw new RangeError(value < min ? `The least is ${min}.` : `The most is ${max}.`);
}

export function parseNumber(text: string): number {
  if (/^\s*-?\d+(\.\d*)?\s*$/.test(text)) return Number(text);
  throw new RangeError('Enter a number, such as 15 or 2.5.');
}

export function parseStars(text: string): number[] {
  if (/\b\d{1,3},\d{3}\b/.test(text))
    throw new RangeError('A comma there could mean one score or two. Write them like 1000 2500.');
  const scores = text.split(/[\s,;]+/).filter(Boolean);
  if (scores.length > MAX_STARS) throw new RangeError(`A level has at most ${MAX_STARS} star scores.`);
  return scores.map((score) => parseWhole(score));
}

export function withWeight(draft: Draft, color: number, text: string): Draft {
  if (text.includes(',')) throw new RangeError('Use a point, as in 0.5.');
  const weight = text.trim() === '' ? Number.NaN : Number(text);
  if (!(weight >= 0 && weight <= MAX_WEIGHT)) throw new RangeError('Enter 0 or more.');
  const colors = draft.colors.with(color, weight);
  if (!colors.some(Boolean)) throw new RangeError('Keep one above 0.');
  return { ...draft, colors };
}

/** Shifts the decimal point as text, since multiplying would turn 0.07 into 7.000000000000001. */
function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}

export const makePercent = (share: number): string => (share ? String(shifted(share, 2)) : '');

/** Reads a percentage as a fraction. Nothing at all is 0. */
export function parsePercent(text: string): number {
  if (text.includes(',')) throw new RangeError('Use a point, as in 2.5.');
  const [, digits] = /^\s*(\d*\.?\d*)\s*%?\s*$/.exec(text) ?? [];
  const percent = Number(`0${digits}`);
  if (!(percent <= 100)) throw new RangeError('Enter 0 to 100.');
  return shifted(percent, -2);
}
