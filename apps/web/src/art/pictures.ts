import type { Piece, Tile } from '@gemfall/core';
import { crate, jelly, jellyCount, lock, randomGem, stone } from './blockers.js';
import { pudding, trio, trophy } from './emblems.js';
import { gem } from './gems.js';
import { bomb, customSpecial, ingredient, laser, rainbow } from './specials.js';

/** The address of an SVG image one cell large. The page shows it as it is, and the board copies it to its canvas. */
export type Picture = string;
export type Look = Omit<Piece, 'id'>;

const pictures = new Map<string, Picture>();

function picture(name: string, draw: () => string): Picture {
  let made = pictures.get(name);
  if (!made) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" stroke-linejoin="round" stroke-linecap="round">${draw()}</svg>`;
    made = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    pictures.set(name, made);
  }
  return made;
}

function drawPiece({ kind, color, special }: Look): string {
  if (!color) return kind === 'ingredient' ? ingredient() : rainbow();
  if (!special) return gem(color);
  if (special === 'rowLaser' || special === 'columnLaser') return laser(color, special === 'rowLaser' ? 0 : 90);
  return special === 'bomb' ? bomb(color) : customSpecial(color);
}

export const piecePicture = (look: Look): Picture =>
  picture(`${look.kind} ${look.color} ${look.special}`, () => drawPiece(look));
export const cratePicture = (layers: number): Picture => picture(`crate ${layers}`, () => crate(layers));
export const jellyPicture = (layers: number): Picture => picture(`jelly ${layers}`, () => jelly(layers));
export const stonePicture = (): Picture => picture('stone', stone);
export const lockPicture = (): Picture => picture('lock', lock);
export const puddingPicture = (): Picture => picture('pudding', pudding);
export const trioPicture = (): Picture => picture('trio', trio);
export const pointsPicture = (): Picture => picture('points', trophy);

/** What goes over a cell's piece, lowest first. */
export function coverPictures(locked: boolean, jellyLayers: number): Picture[] {
  const covers = locked ? [lockPicture()] : [];
  if (jellyLayers > 2) covers.push(picture(`jelly count ${jellyLayers}`, () => jellyCount(jellyLayers)));
  return covers;
}

export function tilePicture(tile: Tile): Picture | null {
  switch (tile.kind) {
    case 'hole':
    case 'empty':
      return null;
    case 'random':
      return picture('random', randomGem);
    case 'stone':
    case 'blocker':
      return stonePicture();
    case 'crate':
      return cratePicture(tile.layers);
    default:
      return piecePicture({ color: null, special: null, ...tile, kind: tile.kind });
  }
}
