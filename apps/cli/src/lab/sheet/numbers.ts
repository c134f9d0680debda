const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*|\d+)(?:([.,])0+)?$/;
const DECIMAL = /^(\d+(?:[.,]\d*)?|[.,]\d+)(e[+-]?\d+)?\s*(%?)$/i;

/** A whole number in any locale's spelling: 3000, 3,000, 3.000, 3 000, 3000.0 or 3e3. Undefined if it is none. */
export function countFrom(text: string): number | undefined {
  const [, whole, separator, point] = GROUPED.exec(text) ?? [];
  if (whole !== undefined && (point === undefined || point !== separator)) return Number(whole.replace(/\D/g, ''));
  const value = /^\d([.,]\d+)?e\+?\d+$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
  return Number.isSafeInteger(value) ? value : undefined;
}

/** Whether counts such as 3.000 could as well all have three decimals: only if no other count shows that they do not. */
export const mayBeDecimals = (texts: readonly string[]): boolean =>
  texts.every((text) => /^\d+[.,]000$/.test(text)) && texts.some((text) => /^[1-9]\d{0,2}\D/.test(text));

/** 0.35, 0,35 or 35% as a fraction; with `isPercent`, 35 too. Undefined if it is none of those, or above 1. */
export function rateFrom(text: string, isPercent: boolean): number | undefined {
  const [, digits, exponent = '', percent] = DECIMAL.exec(text) ?? [];
  const rate = Number(digits?.replace(',', '.') + exponent) / (percent || isPercent ? 100 : 1);
  return rate <= 1 ? Number(rate.toFixed(9)) : undefined;
}
