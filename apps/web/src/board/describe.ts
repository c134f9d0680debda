import { createWords } from '@gemfall/board';
import { SKIN } from '../art/skin.js';

export const words = createWords(SKIN);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
