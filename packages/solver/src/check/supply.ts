import { COLORS, type Color, type Tile } from '@gemfall/core';
import type { Routes } from './routes.js';

/** The most that queues and spawners can bring of whatever `amountIn` counts, by the inlets that pass the test. */
export function mostEntering(
  { inlets, map }: Routes,
  amountIn: (tile: Tile) => number,
  isUseful: (inlet: number) => boolean = () => true,
): number {
  const useful = inlets.filter(({ cell }) => isUseful(cell));
  let most = 0;
  for (const tile of useful.flatMap(({ queue }) => queue)) most += amountIn(tile);
  for (const { piece, total } of new Set(useful.flatMap(({ spawners }) => spawners))) {
    const each = amountIn(map.parse(piece));
    if (each > 0) most += each * (total ?? Number.POSITIVE_INFINITY);
  }
  return most;
}

/** The most pieces that pass a test among those drawn, queued and spawned, and the cells of the drawn ones. */
export function supplyOf(routes: Routes, passes: (tile: Tile) => boolean): { most: number; cells: number[] } {
  const cells = routes.map.cells.filter((cell) => passes(routes.map.tiles[cell]));
  return { most: cells.length + mostEntering(routes, (tile) => Number(passes(tile))), cells };
}

export const hasColor = (tile: Tile, color: Color): boolean => 'color' in tile && tile.color === color;

/** The most gems of a colour that can ever be on the board, and the cells that start with one, or may. */
export function colorSupply(routes: Routes, color: Color, isFed = true): { most: number; cells: number[] } {
  const { map } = routes;
  const { colors, reserveColors, refill } = map.level;
  const isDrawn = colors[COLORS.indexOf(color)] > 0;
  const isDealt = isDrawn || reserveColors?.includes(color);
  const cells = map.cells.filter(
    (cell) => hasColor(map.tiles[cell], color) || (isDealt && map.tiles[cell].kind === 'random'),
  );
  const isEndless = typeof refill.source === 'object' || (refill.source === 'random' && isDrawn);
  if (isEndless && isFed) return { most: Number.POSITIVE_INFINITY, cells };
  // A spawner's `?` keeps the colour of a gem that is counted already.
  return { most: cells.length + mostEntering(routes, (tile) => Number(hasColor(tile, color))), cells };
}

export const specialOf = (tile: Tile): string | undefined => ('special' in tile ? tile.special : undefined);
