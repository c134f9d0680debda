import { parseLegend } from '@gemfall/core/files';
import { InvalidArgumentError } from 'commander';

type Parser = (text: string) => number;

const numberOf = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text.replaceAll('_', '')));

function parser(expected: string, fits: (value: number) => boolean): Parser {
  return (text) => {
    const value = numberOf(text);
    if (!fits(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Parser {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return parser(`a whole number ${range}`, (value) => Number.isInteger(value) && value >= min && value <= max);
}

export function numberFrom(min: number, max: number): Parser {
  return parser(`a number from ${min} to ${max}`, (value) => value >= min && value <= max);
}

export const seed = parser('a whole number', Number.isSafeInteger);

export const seconds = parser('a number of seconds above 0', (value) => value > 0 && Number.isFinite(value));

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function legend(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  try {
    return { ...earlier, ...parseLegend(text) };
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}
