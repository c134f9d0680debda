import { orientations } from '../rules/picture.js';
import { levelFault } from './fault.js';
import type { Grid, Level } from './level.js';
import { makePosition, type Position } from './position.js';
import { requireParsed } from './require-parsed.js';
import { type Layered, parseTile, type Tile } from './tile.js';
import { usesModernRules } from './uses-modern.js';

export function tilesOf(level: Level): Tile[][] {
  requireParsed(level);
  return level.board.map((cells) =>
    cells.map((text) => parseTile(text, level.rules.effects, level.rules.blockers) as Tile),
  );
}

const coverLayersOf = ({ locks, covers }: Level): [key: string, name: string, layers: Grid<number> | null][] => [
  ['locks', 'lock', locks],
  ...Object.entries(covers).map(([name, layers]): [string, string, Grid<number>] => [`covers.${name}`, name, layers]),
];

/** The cover on each cell, whether it was written under `locks` or `covers`. */
export function coversOf(level: Level): (Layered | null)[][] {
  requireParsed(level);
  const grids = coverLayersOf(level);
  return level.board.map((cells, row) =>
    cells.map((_, column) => {
      for (const [, name, grid] of grids) if (grid?.[row][column]) return { name, layers: grid[row][column] };
      return null;
    }),
  );
}

/** The cells of runs and shapes that the drawing itself holds, in reading order. */
export function drawnMatches(level: Level): Position[] {
  const covers = coversOf(level);
  const isHidden = (cover: Layered | null): boolean | undefined => !!cover && level.rules.blockers[cover.name].hides;
  const colors = tilesOf(level).map((tiles, row) =>
    tiles.map((tile, column) => ('color' in tile && !isHidden(covers[row][column]) ? tile.color : null)),
  );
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

export function checkLayers(level: Level): void {
  const grids = coverLayersOf(level);
  for (const [row, cells] of level.board.entries()) {
    for (const [column, cell] of cells.entries()) {
      for (const key of ['jelly', 'paint'] as const)
        if (cell === '_' && level[key]?.[row][column])
          throw levelFault({ key, row, column }, `a hole cannot have ${key}`);
      const [first, second] = grids.filter(([, , grid]) => grid?.[row][column]);
      if (first && (cell === '_' || cell === '.'))
        throw levelFault(
          { key: first[0], row, column },
          `${cell === '_' ? 'a hole' : 'an empty cell'} cannot have a cover`,
        );
      if (second)
        throw levelFault({ key: second[0], row, column }, `a cell takes one cover, and ${first[0]} has one here`);
    }
  }
}

/** Refuses layers on cells that cannot hold them, and runs whose resolving would change what the designer placed. */
export function checkDrawing(level: Level): void {
  checkLayers(level);
  const matched = drawnMatches(level);
  if (matched.length === 0) return;
  const isDelicate =
    [level.jelly, level.locks].some((grid) => grid?.flat().some(Boolean)) ||
    tilesOf(level)
      .flat()
      .some(({ kind }) => kind === 'crate' || kind === 'special');
  const reason = isDelicate ? 'jelly, locks, crates or specials' : usesModernRules(level) && 'modern mechanics';
  if (reason)
    throw levelFault('board', `a run is drawn at ${nameCells(matched)}; a level with ${reason} must start without one`);
}
