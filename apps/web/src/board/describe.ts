import { createWords } from '@gemfall/board';
import { SKIN } from '../art/skin.js';

export const words = createWords(SKIN);

export const nounFor = (count: number, noun: string): string => (count === 1 ? noun : `${noun}s`);

export const counted = (count: number, noun: string): string => `${count.toLocaleString('en')} ${nounFor(count, noun)}`;
