import type { Tile } from '@gemfall/core';
import type { ReactNode } from 'react';
import { coverPictures, jellyPicture, type Picture, tilePicture } from './pictures.js';

/** Pictures stacked lowest first, in a square as wide as its parent. It is decoration: name it in text nearby. */
export function Art({ pictures }: { pictures: readonly (Picture | null)[] }): ReactNode {
  const layers = pictures.flatMap((picture) => (picture ? [`url("${picture}")`] : []));
  return <span className="art" style={{ backgroundImage: layers.reverse().join() }} />;
}

export function TileArt({
  tile,
  jelly = 0,
  locked = false,
}: {
  tile: Tile;
  jelly?: number;
  locked?: boolean;
}): ReactNode {
  return (
    <Art pictures={[jelly > 0 ? jellyPicture(jelly) : null, tilePicture(tile), ...coverPictures(locked, jelly)]} />
  );
}
