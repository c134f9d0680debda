import { createWords, type Words } from '@gemfall/board';
import type { Rules } from '@gemfall/core';
import { SKIN } from '../art/skin.js';

export const words = createWords(SKIN);

/** For goals, since one on an endless blocker counts hits. */
export const wordsFor = (rules: Rules): Words => createWords(SKIN, rules);

export const nounFor = (count: number, noun: string): string => (count === 1 ? noun : `${noun}s`);

export const counted = (count: number, noun: string): string => `${count.toLocaleString('en')} ${nounFor(count, noun)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
