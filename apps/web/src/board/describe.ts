import { createWords } from '@gemfall/board';

/** The board's standard names. */
export const words = createWords();

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
