// What a level builds into its board. All but the belt are centred on the edge of a cell.
import { INK, lettering } from './svg.js';

const PAIR_TINTS = ['#35e0ff', '#ffa63d', '#ff7ce0', '#a6f04a', '#ffe45c', '#b9a2ff'];

export const pairTint = (pair: number): string => PAIR_TINTS[pair % PAIR_TINTS.length];

/** The two ends of a portal share a colour and a letter. The way in is dark, and the way out shines. */
export function portal(pair: number, isWayIn: boolean): string {
  const tint = pairTint(pair);
  const [near, far] = isWayIn ? [50, 14] : [50, 86];
  const letter = String.fromCharCode(65 + (pair % 26)) + (pair > 25 ? Math.floor(pair / 26) : '');
  const arrows = `<path d="M19 47l6 6 6-6M69 47l6 6 6-6" fill="none" stroke="${isWayIn ? tint : INK}" stroke-width="4"/>`;
  return `<linearGradient id="glow" gradientUnits="userSpaceOnUse" x2="0" y1="${near}" y2="${far}"><stop stop-color="${tint}" stop-opacity=".65"/><stop offset="1" stop-color="${tint}" stop-opacity="0"/></linearGradient>
    <path d="M6 ${near}H94V${far}H6z" fill="url(#glow)"/>
    <ellipse cx="50" cy="50" rx="44" ry="11" fill="none" stroke="${INK}" stroke-width="9"/>
    <ellipse cx="50" cy="50" rx="44" ry="11" fill="${isWayIn ? INK : '#fff'}" stroke="${tint}" stroke-width="5"/>${arrows}
    <circle cx="50" cy="50" r="15.5" fill="${tint}" stroke="${INK}" stroke-width="3"/>${lettering(letter, 50, 50, 26, INK)}`;
}

/** It lies from left to right. */
export function wall(): string {
  return `<rect x="1.5" y="42" width="97" height="16" rx="6" fill="#f3e2c0" stroke="#3d1e0a" stroke-width="3"/>
    <path d="M5 54h90" stroke="#c79a5b" stroke-width="4"/><path d="M26 43v14M50 43v14M74 43v14" stroke="#3d1e0a" stroke-width="2"/>`;
}

/** It runs from left to right, or with `isBend` from the left to the bottom. */
export function belt(isBend: boolean): string {
  const way = isBend ? 'M0 50A50 50 0 0150 100' : 'M0 50h100';
  const band = (tint: string, width: number, more = ''): string =>
    `<path d="${way}" stroke="${tint}" stroke-width="${width}" ${more}/>`;
  return `<g fill="none" stroke-linecap="butt">${band(INK, 98)}${band('#c4cde2', 93)}${band('#22253d', 78)}${band('#4a5175', 72, 'stroke-dasharray="9 3.5"')}</g>`;
}

/** It points right. */
export const beltArrow = (): string =>
  `<path d="M39 33h10l13 17-13 17H39l11-17z" fill="#fff" stroke="${INK}" stroke-width="6" paint-order="stroke"/>`;

/** Where a belt leaves for a cell that it does not touch, and where it comes back: a gate, in that jump's colour. */
export const beltGate = (pair: number): string =>
  `<rect x="42" y="3" width="16" height="94" rx="8" fill="${pairTint(pair + 3)}" stroke="${INK}" stroke-width="3.5"/>`;

export function source(): string {
  return `<path d="M14 36h72L72 57H28z" fill="#c4cde2" stroke="${INK}" stroke-width="3.5"/>
    <path d="M41 42l9 8 9-8" fill="none" stroke="#4b2fc9" stroke-width="5"/>`;
}

/** What it gives is drawn in its window. */
export function spawner(): string {
  return `<path d="M24 74h52l-9 19H33z" fill="#e09a10" stroke="${INK}" stroke-width="5"/>
    <rect x="9" y="4" width="82" height="76" rx="26" fill="#ffc933" stroke="${INK}" stroke-width="5"/>
    <rect x="17" y="11" width="66" height="62" rx="20" fill="#3b2c86"/>`;
}

export const exit = (): string =>
  `<path d="M41 38h18v9h12L50 67 29 47h12z" fill="#3ddc84" stroke="#08452a" stroke-width="6" paint-order="stroke"/>`;
