import { type FaultPlace, quote } from '../error.js';
import { levelFault } from '../level/fault.js';

const COUNT_PATH = /^(\/level)?\/(moves|par|stars|seed|goals\/\[\]\/count|rules\/scoring|spawners)(\/|$)/i;

/** JSON and YAML read `3.000` as 3, though half the world means three thousand. */
export function refuseDottedCount(written: string, path: () => string, place: FaultPlace): void {
  if (!/^[1-9]\d{0,2}\.000$/.test(written) || !COUNT_PATH.test(path()) || path().endsWith('/share')) return;
  throw levelFault(place, `${quote(written)} is ambiguous; write ${written.replace('.', '')} or ${Number(written)}`);
}

const GROUPED = /(?<![\d,.])[1-9]\d{0,2}(?:[,\u00a0\u2009\u202f]\d{3})+(?![\d.]|,\d)/g;

/** Joins each `1,500` in a text into `1500`. */
export const joinThousands = (text: string): string => text.replace(GROUPED, (number) => number.replace(/\D/g, ''));
