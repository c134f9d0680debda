import { orientations } from '../rules/picture.js';
import { levelFault } from './fault.js';
import type { Level } from './level.js';
import { makePosition, type Position } from './position.js';
import { parseTile, type Tile } from './tile.js';

export function tilesOf(level: Level): Tile[][] {
  return level.board.map((cells) => cells.map((text) => parseTile(text, level.rules.effects) as Tile));
}

/** The cells of runs and shapes that the drawing itself holds, in reading order. */
export function drawnMatches(level: Level): Position[] {
  const colors = tilesOf(level).map((tiles) => tiles.map((tile) => ('color' in tile ? tile.color : null)));
  const pictures = [
    ['#'.repeat(level.rules.minRun)],
    ...Object.values(level.rules.shapes).flatMap(({ cells }) => (cells ? [cells] : [])),
  ];
  const positions = colors.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
  const matched = new Set<number>();
  for (const offsets of pictures.flatMap(orientations)) {
    for (const { row, column } of positions) {
      const color = colors[row + offsets[0][1]]?.[column + offsets[0][0]];
      if (!color || offsets.some(([right, down]) => colors[row + down]?.[column + right] !== color)) continue;
      for (const [right, down] of offsets) matched.add((row + down) * level.width + column + right);
    }
  }
  return positions.filter((_, index) => matched.has(index));
}

const nameCells = (cells: readonly Position[]): string => cells.map(makePosition).join(' ');

/** Refuses layers on cells that cannot hold them, and runs whose resolving would change what the designer placed. */
export function checkDrawing(level: Level): void {
  const tiles = tilesOf(level);
  let isDelicate = false;
  for (let row = 0; row < level.height; row++) {
    for (let column = 0; column < level.width; column++) {
      const { kind } = tiles[row][column];
      const jelly = level.jelly?.[row][column];
      const lock = level.locks?.[row][column];
      if (jelly && kind === 'hole') throw levelFault({ key: 'jelly', row, column }, 'a hole cannot have jelly');
      if (lock && kind !== 'gem' && kind !== 'special' && kind !== 'random') {
        throw levelFault({ key: 'locks', row, column }, `only a gem or special can be locked, not this ${kind} cell`);
      }
      if (jelly || lock || kind === 'crate' || kind === 'special') isDelicate = true;
    }
  }
  const matched = isDelicate ? drawnMatches(level) : [];
  if (matched.length > 0) {
    throw levelFault(
      'board',
      `a run is drawn at ${nameCells(matched)}; a level with jelly, locks, crates or specials must start without one`,
    );
  }
}
