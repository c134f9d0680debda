import type { Color } from '@gemfall/core';
import { gem, outlineOf, PALETTES, polygon, ring, sparkle } from './gems.js';

const scaled = (drawing: string, factor: number, centreY = 50): string =>
  `<g transform="translate(50 ${centreY}) scale(${factor}) translate(-50 -50)">${drawing}</g>`;

const halo = (tint: string): string =>
  `<radialGradient id="halo"><stop offset=".5" stop-color="${tint}" stop-opacity=".85"/><stop offset="1" stop-color="${tint}" stop-opacity="0"/></radialGradient>
  <circle cx="50" cy="50" r="50" fill="url(#halo)"/>`;

export function laser(color: Color, degrees: number): string {
  const { base, dark } = PALETTES[color];
  const arrow = 'M3 50l17-17v11h60V33l17 17-17 17V56H20v11z';
  return `${halo(base)}${scaled(outlineOf(color, 'fill="#fff" stroke="#fff" stroke-width="13"') + gem(color), 0.84)}
    <path transform="rotate(${degrees} 50 50)" d="${arrow}" fill="#fff" stroke="${dark}" stroke-width="5" paint-order="stroke"/>`;
}

export function bomb(color: Color): string {
  const { light, base, dark } = PALETTES[color];
  return `${halo(base)}
    <radialGradient id="shell" cx=".35" cy=".28" r=".8"><stop stop-color="${light}"/><stop offset=".35" stop-color="${base}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
    <path d="M70 24q4-13 15-10" fill="none" stroke="#ffe9c2" stroke-width="4.5"/>
    <rect x="58" y="17" width="20" height="16" rx="4" transform="rotate(35 68 25)" fill="#4a4470" stroke="#171034" stroke-width="3"/>
    <circle cx="50" cy="56" r="37" fill="url(#shell)" stroke="#171034" stroke-width="3.5"/>
    ${scaled(outlineOf(color, `fill="#fff" stroke="${dark}" stroke-width="14" paint-order="stroke"`), 0.5, 56)}
    ${sparkle(86, 14, 14, '#ffb020')}${sparkle(86, 14, 8)}`;
}

export function rainbow(): string {
  const hues: Color[] = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple'];
  const rim = ring(14, [41]);
  const wedges = hues.map((color, index) => {
    const [first, middle, last] = [0, 1, 2].map((step) => rim[(2 * index + step) % rim.length]);
    return (
      polygon([[50, 50], first, middle, last], `fill="${PALETTES[color].base}"`) +
      polygon([[50, 50], first, middle], 'fill="#fff" opacity=".2"')
    );
  });
  return `${halo('#fff')}${polygon(rim, 'fill="#fff" stroke="#fff" stroke-width="6"')}${wedges.join('')}
    <circle cx="50" cy="50" r="15" fill="#fff" opacity=".5"/>${sparkle(50, 50, 28)}`;
}

/** For a special that a level or plugin defines: its gem on a starburst. */
export function customSpecial(color: Color): string {
  const { base, dark } = PALETTES[color];
  return (
    halo(base) + polygon(ring(24, [48, 36]), `fill="#fff" stroke="${dark}" stroke-width="2"`) + scaled(gem(color), 0.7)
  );
}

export function ingredient(): string {
  return `<linearGradient id="nut" x2="1" y2=".6"><stop stop-color="#ffe0a3"/><stop offset="1" stop-color="#d9862b"/></linearGradient>
    <g transform="rotate(-14 50 50)" stroke="#4a230b" stroke-width="3.5">
    <path d="M52 19Q62 2 84 10 76 28 52 19" fill="#6fd646" stroke="#1d6420" stroke-width="3"/>
    <path d="M50 24q-1-9-6-14" fill="none" stroke-width="6"/>
    <path d="M23 46c-2 25 12 38 27 46 15-8 29-21 27-46z" fill="url(#nut)"/>
    <path d="M16 47c0-17 15-26 34-26s34 9 34 26c0 8-68 8-68 0z" fill="#96542a"/>
    <path d="M27 41l7 6 8-6 8 6 8-6 8 6 7-6M35 31l7 5 8-5 8 5 7-5" fill="none" stroke="#d69a5f" stroke-width="2.5"/>
    <path d="M33 60q1 10 7 16" fill="none" stroke="#fff" stroke-opacity=".8" stroke-width="4.5"/></g>`;
}
