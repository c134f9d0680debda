import type { Color } from '@gemfall/core';
import { gem, outlineOf, PALETTES, polygon, ring, sparkle } from './gems.js';
import { around, halo, lettering, scaled } from './svg.js';

export const laserMark = (color: Color, degrees: number): string =>
  `<path transform="rotate(${degrees} 50 50)" d="M3 50l17-17v11h60V33l17 17-17 17V56H20v11z" fill="#fff" stroke="${PALETTES[color].dark}" stroke-width="5" paint-order="stroke"/>`;

export function laser(color: Color, degrees: number): string {
  const rimmed = outlineOf(color, 'fill="#fff" stroke="#fff" stroke-width="13"') + gem(color);
  return halo(PALETTES[color].base) + scaled(rimmed, 0.84) + laserMark(color, degrees);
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

/** What a double bomb leaves: it has no colour, and is cracking open. */
export function litBomb(): string {
  return `${halo('#ff7a1a')}${polygon(ring(20, [49, 36]), 'fill="#ffd35c"')}
    <circle cx="50" cy="52" r="34" fill="#332b52" stroke="#171034" stroke-width="3.5"/>
    <path d="M52 19l-8 19 12 11-9 15 5 21M56 49l25-5M47 64l-24 5M44 38l-19-5" fill="none" stroke="#ff8a1f" stroke-width="6"/>
    <path d="M52 19l-8 19 12 11-9 15 5 21" fill="none" stroke="#fff3b8" stroke-width="2.5"/>${sparkle(54, 14, 14)}`;
}

export function propeller(color: Color): string {
  const { light, base, dark } = PALETTES[color];
  const outline = 'M50 50L41 5q1-3 5-3 19 1 29 19z';
  const blade = `<path d="${outline}" fill="${base}" stroke="${dark}" stroke-width="2"/><path d="M49 42L43 5q7-1 13 1z" fill="${light}"/>`;
  const rim = `<path d="${outline}" fill="#fff" stroke="#fff" stroke-width="8"/>`;
  return `<circle cx="50" cy="50" r="41" fill="none" stroke="${light}" stroke-width="3.5" stroke-opacity=".6"/>
    ${scaled(around(4, rim, 20) + around(4, blade, 20), 0.94)}
    <circle cx="50" cy="50" r="21" fill="#fff" stroke="${dark}" stroke-width="3"/>${scaled(gem(color), 0.4)}`;
}

/** From this number down, a countdown warns. */
export const URGENT = 3;

/** A stopwatch round a gem. */
export function countdown(moves: number, label: number | string = moves): string {
  const [metal, face] = moves <= URGENT ? ['#ff4d4d', '#d90f2f'] : ['#dfe5f5', '#171034'];
  const watch = '<circle cx="50" cy="52" r="42"/><path d="M41 5h18M82 18l5-5"/>';
  return `<g fill="none"><g stroke="#171034" stroke-width="10">${watch}</g><g stroke="${metal}" stroke-width="5.5">${watch}</g></g>
    <rect x="${moves > 9 ? 46 : 58}" y="59" width="${moves > 9 ? 52 : 40}" height="39" rx="13" fill="${face}" stroke="#fff" stroke-width="3.5"/>
    ${lettering(label, moves > 9 ? 72 : 78, 79, 36, '#fff')}`;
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
