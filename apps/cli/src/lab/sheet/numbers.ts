const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*|\d+)(?:([.,])0+)?$/;
const DECIMAL = /^(\d+(?:[.,]\d*)?|[.,]\d+)(e[+-]?\d+)?\s*(%?)$/i;
export const FRACTION = /^(0?[.,]0*[1-9]\d*|1([.,]0*)?)$/;

/** A whole number in any locale's spelling: 3000, 3,000, 3.000, 3 000, 3000.0 or 3e3. Undefined if it is none. */
export function countFrom(text: string): number | undefined {
  const [, whole, separator, point] = GROUPED.exec(text) ?? [];
  if (whole !== undefined && (point === undefined || point !== separator)) return Number(whole.replace(/\D/g, ''));
  const value = /^\d([.,]\d+)?e\+?\d+$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
  return Number.isSafeInteger(value) ? value : undefined;
}

/** Watches a sheet's cells for a spelling that has two meanings, until any cell shows which is meant. */
export class Doubt {
  /** A cell that is in doubt, if no other has settled it. */
  example: string | undefined;
  private isSettled = false;
  private readonly doubtful: RegExp;
  private readonly neutral: RegExp;

  private constructor(doubtful: RegExp, neutral: RegExp) {
    this.doubtful = doubtful;
    this.neutral = neutral;
  }

  /** 3.000 could be three thousand, or three with three decimals. */
  static ofThousands = (): Doubt => new Doubt(/^[1-9]\d{0,2}[.,]000$/, /^(\d+[.,]000)?$/);

  /** Under a title with a percent sign, 0.35 could be 35% or 0.35%. */
  static ofFractions = (): Doubt => new Doubt(FRACTION, /^[0.,]*$/);

  see(text: string): void {
    if (this.isSettled || (this.neutral.test(text) && !this.doubtful.test(text))) return;
    this.isSettled = !this.doubtful.test(text);
    this.example = this.isSettled ? undefined : (this.example ?? text);
  }
}

/** 0.35, 0,35 or 35% as a fraction; with `isPercent`, 35 too. Undefined if it is none of those, or above 1. */
export function rateFrom(text: string, isPercent: boolean): number | undefined {
  const [, digits, exponent = '', percent] = DECIMAL.exec(text) ?? [];
  const rate = Number(digits?.replace(',', '.') + exponent) / (percent || isPercent ? 100 : 1);
  return rate <= 1 ? Number(rate.toFixed(9)) : undefined;
}

export const fractionFault = (example: string, title = ''): Error =>
  new Error(`"${example}" under "${title}" could be a fraction or a percentage; write each with its % sign`);
