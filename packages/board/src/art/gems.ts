import type { Color } from '@gemfall/core';

type Point = readonly [x: number, y: number];

export interface Palette {
  readonly light: string;
  readonly base: string;
  readonly dark: string;
}

export const PALETTES: Readonly<Record<Color, Palette>> = {
  red: { light: '#ffb0b8', base: '#ff3355', dark: '#9c0b35' },
  blue: { light: '#b0dcff', base: '#2f8bff', dark: '#1238b0' },
  green: { light: '#c2ffb0', base: '#2fcf5c', dark: '#08703c' },
  yellow: { light: '#fffbc8', base: '#ffd92e', dark: '#c47f00' },
  purple: { light: '#f0c4ff', base: '#b84dff', dark: '#641bb5' },
  orange: { light: '#ffdcae', base: '#ff8a1f', dark: '#b33f05' },
  white: { light: '#ffffff', base: '#e9edf8', dark: '#8790b5' },
  cyan: { light: '#dcfffc', base: '#2fe3e0', dark: '#08849e' },
};

/** Points around a centre, clockwise from the top, taking the radii in turn. */
export function ring(count: number, radii: readonly number[], centreY = 50): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const radius = radii[index % radii.length];
    return [50 + radius * Math.sin(angle), centreY - radius * Math.cos(angle)];
  });
}

/** A symmetric outline from its right half, top to bottom. */
function mirrored(...half: Point[]): Point[] {
  const left = half.filter(([x]) => x !== 50).map(([x, y]): Point => [100 - x, y]);
  return [...half, ...left.reverse()];
}

/** Every colour has its own outline, so the game can be played without telling colours apart. */
const CUTS: Readonly<Record<Color, { outline: Point[]; centreY: number }>> = {
  red: { outline: mirrored([50, 27], [62, 15], [78, 15], [90, 29], [89, 48], [50, 88]), centreY: 45 },
  blue: { outline: mirrored([50, 7], [89, 50], [50, 93]), centreY: 48 },
  green: { outline: mirrored([73, 14], [85, 26], [85, 74], [73, 86]), centreY: 48 },
  yellow: { outline: ring(10, [45, 25], 54), centreY: 53 },
  purple: { outline: mirrored([55, 12], [91, 75], [85, 85]), centreY: 59 },
  orange: { outline: ring(6, [42]), centreY: 48 },
  white: { outline: ring(14, [39]), centreY: 47 },
  cyan: { outline: mirrored([50, 7], [74, 39], [82, 59], [77, 78], [61, 90]), centreY: 59 },
};

export function polygon(points: readonly Point[], attributes: string): string {
  return `<polygon points="${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')}" ${attributes}/>`;
}

export const outlineOf = (color: Color, attributes: string): string => polygon(CUTS[color].outline, attributes);

export function sparkle(x: number, y: number, size: number, fill = '#fff'): string {
  return `<path transform="translate(${x} ${y}) scale(${size})" fill="${fill}" d="M0-1Q.14-.14 1 0 .14.14 0 1-.14.14-1 0-.14-.14 0-1"/>`;
}

/** From 1 for an edge that faces the light, up and to the left, to -1 for one that faces away. */
function lightOn([x1, y1]: Point, [x2, y2]: Point): number {
  return (0.85 * (x2 - x1) - 0.53 * (y2 - y1)) / Math.hypot(x2 - x1, y2 - y1);
}

/** A cut stone: a flat table, ringed by facets that are each lit by the way they face. */
export function gem(color: Color): string {
  const { light, base, dark } = PALETTES[color];
  const { outline, centreY } = CUTS[color];
  const table = outline.map(([x, y]): Point => [50 + (x - 50) * 0.56, centreY + (y - centreY) * 0.56]);
  const facets = outline.map((corner, index) => {
    const next = (index + 1) % outline.length;
    const lit = lightOn(corner, outline[next]);
    const fill = `fill="${lit > 0 ? light : dark}" opacity="${(Math.abs(lit) * (lit > 0 ? 0.9 : 0.68)).toFixed(2)}"`;
    return polygon([corner, outline[next], table[next], table[index]], fill);
  });
  const [glintX, glintY] = table.reduce((best, point) =>
    point[0] + 1.2 * point[1] < best[0] + 1.2 * best[1] ? point : best,
  );
  return `<linearGradient id="${color}" x2=".7" y2="1"><stop stop-color="${light}"/><stop offset=".62" stop-color="${base}"/></linearGradient>
    ${outlineOf(color, 'transform="translate(0 3.5)" fill="#0b0626" stroke="#0b0626" stroke-width="6" opacity=".4"')}
    ${outlineOf(color, `fill="${base}" stroke="${dark}" stroke-width="6" paint-order="stroke"`)}
    ${facets.join('')}
    ${polygon(table, `fill="url(#${color})" stroke="${light}" stroke-opacity=".7" stroke-width="1.3"`)}
    ${sparkle(glintX, glintY, 9)}`;
}
