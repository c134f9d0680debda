import { createArt, type Picture } from '@gemfall/board';
import type { Tile } from '@gemfall/core';
import type { ReactNode } from 'react';

/** The board's standard pictures. */
export const art = createArt();

/** Pictures stacked lowest first, in a square as wide as its parent. It is decoration: name it in text nearby. */
export function Art({ pictures }: { pictures: readonly Picture[] }): ReactNode {
  const layers = pictures.map((picture) => `url("${picture}")`);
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
  const layers = jelly > 0 ? art.blocker({ name: 'jelly', layers: jelly }) : [];
  const lock = locked ? art.blocker({ name: 'lock', layers: 1 }) : [];
  return <Art pictures={[...layers.slice(0, 1), ...art.tile(tile), ...lock, ...layers.slice(1)]} />;
}
