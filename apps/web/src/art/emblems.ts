import type { Color } from '@gemfall/core';
import { gem, sparkle } from './gems.js';

/** Stands for gems of any colour. */
export function trio(): string {
  const placed = (color: Color, x: number, y: number): string =>
    `<g transform="translate(${x} ${y}) scale(.62)">${gem(color)}</g>`;
  return placed('blue', 19, -2) + placed('yellow', -3, 35) + placed('red', 41, 38);
}

/** Stands for jelly, which as a flat tile says little away from the board. */
export function pudding(): string {
  return `<path d="M9 78c4-8 6-17 8-31C20 27 32 15 50 15s30 12 33 32c2 14 4 23 8 31 3 8-9 12-18 8-6 6-17 6-23 2-6 4-17 4-23-2-9 4-21 0-18-8z" fill="#ff7ccd" stroke="#a01870" stroke-width="4"/>
    <path d="M30 80q1-15 5-25M50 82V58M70 80q-1-15-5-25" fill="none" stroke="#d93fa2" stroke-width="4"/>
    <path d="M28 44q4-15 18-18" fill="none" stroke="#fff" stroke-width="6.5"/>`;
}

/** Stands for points. */
export function trophy(): string {
  return `<g stroke="#8f5400" stroke-width="4" fill="#ffc933">
    <path d="M27 22H11c0 20 8 27 21 29M73 22h16c0 20-8 27-21 29" fill="none" stroke="#e09a10" stroke-width="7"/>
    <path d="M44 60h12v18H44z" fill="#e09a10"/><rect x="29" y="77" width="42" height="14" rx="5"/>
    <path d="M25 11h50v22c0 20-10 31-25 31S25 53 25 33z"/></g>${sparkle(50, 35, 16)}`;
}
