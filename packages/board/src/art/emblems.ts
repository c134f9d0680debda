import { gem, sparkle } from './gems.js';
import { scaled } from './svg.js';

/** Stands for gems of any colour. */
export function trio(): string {
  return scaled(gem('blue'), 0.62, 29) + scaled(gem('yellow'), 0.62, 66, 28) + scaled(gem('red'), 0.62, 69, 72);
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

/** Goes behind ice, which with no gem in it shows only the page. */
export const water = (): string => '<rect x="4" y="4" width="92" height="92" rx="12" fill="#58b9f5"/>';

/** Stands for paint. */
export function roller(): string {
  return `<path d="M80 25h10v24H52v16" fill="none" stroke="#8790b5" stroke-width="7"/>
    <rect x="44" y="62" width="16" height="33" rx="7" fill="#ffc933" stroke="#8f5400" stroke-width="4"/>
    <path d="M18 9h55q9 0 9 9v13q0 9-9 9H36v10a6 6 0 01-12 0V40h-6q-9 0-9-9V18q0-9 9-9z" fill="#20c4aa" stroke="#06594f" stroke-width="4"/>
    <path d="M20 19h40" stroke="#c4fff3" stroke-width="5"/>`;
}

/** Stands for two specials swapped together. */
export const pairOf = (first: string, second: string): string =>
  scaled(first, 0.68, 34, 34) + scaled(second, 0.68, 66, 66);

export function randomGem(): string {
  return `<circle cx="50" cy="50" r="33" fill="#ffffff14" stroke="#cfc4ff" stroke-opacity=".55" stroke-width="3" stroke-dasharray="7 8"/>
    <path d="M40 42c0-13 21-13 21 0 0 7-11 7-11 14M50 67v.1" fill="none" stroke="#e4ddff" stroke-width="6.5"/>`;
}

export function hammer(): string {
  return `<g stroke="#171034" stroke-width="4"><rect x="43" y="30" width="14" height="65" rx="7" fill="#d9862b"/>
    <rect x="16" y="9" width="68" height="36" rx="9" fill="#b84dff"/>
    <rect x="10" y="5" width="16" height="44" rx="6" fill="#ffc933"/><rect x="74" y="5" width="16" height="44" rx="6" fill="#ffc933"/></g>
    <path d="M34 18h32" stroke="#f0c4ff" stroke-width="5"/>`;
}
