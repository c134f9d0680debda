import { createArt, type Picture } from '@gemfall/board';
import type { Tile } from '@gemfall/core';
import type { ReactNode } from 'react';
import { SKIN } from './skin.js';

export const art = createArt(SKIN);

/** Pictures stacked lowest first, in a square as wide as its parent. It is decoration: name it in text nearby. */
export function Art({ pictures }: { pictures: readonly Picture[] }): ReactNode {
  const layers = pictures.map((picture) => `url("${picture}")`);
  return <span className="art" style={{ backgroundImage: layers.reverse().join() }} />;
}

export function TileArt({ tile }: { tile: Tile }): ReactNode {
  return <Art pictures={art.tile(tile)} />;
}
