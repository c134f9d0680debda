import { orientations } from '../rules/picture.js';
import type { Rules } from '../rules/tables.js';
import { levelFault } from './fault.js';
import { mapGrid, positionsOf, valueAt } from './grid.js';
import type { Level } from './level.js';
import { makePosition, type Position } from './position.js';
import { requireParsed } from './require-parsed.js';
import { isLoose, type Layered, type PieceParts, parseTile, type Tile } from './tile.js';
import { usesModernRules } from './uses-modern.js';

const tilesRead = new WeakMap<Rules, Map<string, Tile>>();

export function tileIn({ rules }: Level, text: string): Tile {
  const tiles = tilesRead.get(rules) ?? new Map<string, Tile>();
  if (!tiles.has(text))
    tilesRead.set(rules, tiles.set(text, Object.freeze(parseTile(text, rules.effects, rules.blockers) as Tile)));
  return tiles.get(text) as Tile;
}

export function tilesOf(level: Level): Tile[][] {
  requireParsed(level);
  return mapGrid(level.board, (text) => tileIn(level, text));
}

/** What lies on a cell, from the bottom up: any coat, and then the covers in table order. */
export function stackAt({ covers, rules }: Level, at: Position): Layered[] {
  const stack: Layered[] = [];
  for (const name in covers) {
    const layers = valueAt(covers[name], at);
    if (layers) stack[rules.blockers[name].place === 'coat' ? 'unshift' : 'push']({ name, layers });
  }
  return stack;
}

export function coverAt(level: Level, at: Position): Layered | null {
  const top = stackAt(level, at).at(-1);
  return top && level.rules.blockers[top.name].place === 'cover' ? top : null;
}

/** The top cover on each cell. A coat is not one. */
export function coversOf(level: Level): (Layered | null)[][] {
  requireParsed(level);
  return mapGrid(level.board, (_, at) => coverAt(level, at));
}

/** What lies on each cell, from the bottom up: any coat, and then the covers. */
export function stacksOf(level: Level): Layered[][][] {
  requireParsed(level);
  return mapGrid(level.board, (_, at) => stackAt(level, at));
}

/** The cells of runs and shapes that the drawing itself holds, in reading order. */
export function drawnMatches(level: Level): Position[] {
  const colors = mapGrid(level.board, (text, at) => {
    const { color } = tileIn(level, text) as PieceParts;
    return color && !stackAt(level, at).some(({ name }) => level.rules.blockers[name].hides) ? color : null;
  });
  if (!colors.some((row) => row.some(Boolean))) return [];
  const pictures = [
    ['#'.repeat(level.rules.minRun)],
    ...Object.values(level.rules.shapes).flatMap(({ cells }) => (cells ? [cells] : [])),
  ];
  const positions = positionsOf(colors);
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
  for (const at of positionsOf(level.board)) {
    const cell = valueAt(level.board, at);
    for (const key of ['jelly', 'paint'] as const)
      if (cell === '_' && valueAt(level[key], at)) throw levelFault({ key, ...at }, `a hole cannot have ${key}`);
    const [coat, second] = stackAt(level, at).filter(({ name }) => level.rules.blockers[name].place === 'coat');
    if (coat && !isLoose(tileIn(level, cell as string), level.rules.blockers))
      throw levelFault({ key: `covers.${coat.name}`, ...at }, 'a coat needs something loose under it');
    if (second)
      throw levelFault(
        { key: `covers.${coat.name}`, ...at },
        `a piece takes one coat, and this one has ${second.name}`,
      );
  }
}

/** Refuses layers on cells that cannot hold them, and runs whose resolving would change what the designer placed. */
export function checkDrawing(level: Level): void {
  checkLayers(level);
  const matched = drawnMatches(level);
  if (matched.length === 0) return;
  const isDelicate =
    [level.jelly, level.covers.lock].some((grid) => grid?.flat().some(Boolean)) ||
    level.board.flat().some((text) => /^X\d?$/.test(text) || tileIn(level, text).kind === 'special');
  const reason = isDelicate ? 'jelly, locks, crates or specials' : usesModernRules(level) && 'modern mechanics';
  if (reason)
    throw levelFault('board', `a run is drawn at ${nameCells(matched)}; a level with ${reason} must start without one`);
}
