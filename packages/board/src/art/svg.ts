// Every drawing is SVG markup for a square of 100 units.

const escaped = (text: string): string => text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A group's drawing is `wide` by `tall` units. */
export function addressOf(drawing: string, wide = 100, tall = 100): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${tall}" viewBox="0 0 ${wide} ${tall}" stroke-linejoin="round" stroke-linecap="round">${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const scaled = (drawing: string, factor: number, centreY = 50, centreX = 50): string =>
  `<g transform="translate(${centreX} ${centreY}) scale(${factor}) translate(-50 -50)">${drawing}</g>`;

/** Copies of a drawing, turned evenly about the middle. */
export const around = (count: number, drawing: string, start = 0): string =>
  Array.from(
    { length: count },
    (_, index) => `<g transform="rotate(${start + (360 * index) / count} 50 50)">${drawing}</g>`,
  ).join('');

/** Text centred on a point. */
export const lettering = (text: string | number, x: number, y: number, size: number, ink: string): string =>
  `<text x="${x}" y="${y + size * 0.35}" text-anchor="middle" font-family="Arial,sans-serif" font-weight="700" font-size="${size}" fill="${ink}">${escaped(String(text))}</text>`;

export const badge = (count: number, x: number, y: number, ink: string): string =>
  `<circle cx="${x}" cy="${y}" r="16" fill="#fff" stroke="${ink}" stroke-width="3"/>${lettering(count, x, y, 26, ink)}`;

export const halo = (tint: string): string =>
  `<radialGradient id="halo"><stop offset=".5" stop-color="${tint}" stop-opacity=".85"/><stop offset="1" stop-color="${tint}" stop-opacity="0"/></radialGradient>
  <circle cx="50" cy="50" r="50" fill="url(#halo)"/>`;

export const INK = '#171034';
export const GOLD = '#ffcf40';

/** Shapes that share an outline. */
export const inked = (ink: string, shapes: string, width = 3.5): string =>
  `<g stroke="${ink}" stroke-width="${width}">${shapes}</g>`;

export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

export const line = (d: string, ink: string, width: number): string =>
  `<path d="${d}" fill="none" stroke="${ink}" stroke-width="${width}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const slab = (x: number, y: number, width: number, height: number, corner: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;

export const glint = (d: string): string => line(d, '#ffffffb0', 4.5);

export const repeated = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
