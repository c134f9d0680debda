import { type FaultPlace, quote } from '../error.js';
import { levelFault } from '../level/fault.js';

const COUNT_PATH = /^(\/level)?\/(moves|par|stars|seed|goals\/\[\]\/count|rules\/scoring|spawners)(\/|$)/i;

/** JSON and YAML read `3.000` as 3, though half the world means three thousand. */
export function refuseDottedCount(written: string, path: string, place: FaultPlace): void {
  if (!/^[1-9]\d{0,2}\.000$/.test(written) || !COUNT_PATH.test(path) || path.endsWith('/share')) return;
  throw levelFault(place, `${quote(written)} is ambiguous; write ${written.replace('.', '')} or ${Number(written)}`);
}

const GROUPED = /(?<![\d,.])[1-9]\d{0,2}(?:[,\u00a0\u2009\u202f]\d{3})+(?![\d.]|,\d)/g;

/** Joins each `1,500` in a text into `1500`. */
export const joinThousands = (text: string): string => text.replace(GROUPED, (number) => number.replace(/\D/g, ''));

/**
 * The same for a rising list, where commas may be all that parts them: `100,200,300` is three. `1,500` and
 * `12,000` are one number each, since no list would hold a 1 or a 000.
 */
export function joinThousandsInList(text: string): string {
  const isBareList = /^[\d,]+$/.test(text) && !/^\d,\d{3}$|,0\d\d/.test(text);
  const numbers = joinThousands(text).split(/\D+/).filter(Boolean).map(Number);
  const rises = numbers.every((number, index) => !(number < numbers[index - 1]));
  return isBareList || !rises ? text : joinThousands(text);
}
